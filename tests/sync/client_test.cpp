#include "sync/client/client.h"

#include <QDirIterator>

#include <gmock/gmock.h>

#include "geometry/input_error.h"
#include "tests/sync/support/relay.h"
#include "tests/sync/support/trouble.h"
#include "tests/sync/support/wire_player.h"

namespace orime::test {
namespace {

using client::Address;
using std::chrono::days;
using testing::HasSubstr;
using Weather = Relay::Weather;

TEST(Address, UntidyTextGivesTheCleanOne) {
    const QString hex(64, 'a');
    const QString clean = "https://example.org:8443/#sha256=" + hex;
    for (const QString& typed :
         QStringList{clean, " <" + clean + ">.\r\n", clean.toUpper(), clean.mid(8), "“" + clean + "”",
                     QString(clean).insert(50, "\n\u200b"), "https://example.org:8443#sha256=" + hex}) {
        EXPECT_EQ(Address::parse(typed).toString(), clean) << typed.toStdString();
    }
    EXPECT_EQ(Address::parse("Example.org").origin(), "example.org:443");
    EXPECT_EQ(Address::parse("[::1]:8443").urlOf("/v1/x?y=1").toString(), "https://[::1]:8443/v1/x?y=1");
}

TEST(Address, PlainHttpAndDamagedAddressesAreRefused) {
    const std::vector<std::pair<QString, std::string>> cases{
        {"http://example.org/", "Plain HTTP"},
        {"", "not a server’s address"},
        {"file:///tmp", "not a server’s address"},
        {"https://example.org:99999/", "not a server’s address"},
        {"https://name@example.org/", "not a server’s address"},
        {"https://example.org/path", "not a server’s address"},
        {"https://example.org/#", "cut short"},
        {"https://example.org/#sha256=" + QString(63, 'a'), "cut short"},
        {QString(5000, 'a'), "too long"},
    };
    for (const auto& wrong : cases) {
        EXPECT_THAT([&] { Address::parse(wrong.first); },
                    testing::ThrowsMessage<InputError>(HasSubstr(wrong.second)));
    }
}

class AccountInMemory final : public client::AccountStore {
public:
    const client::Account& account() const override { return account_; }
    void save(client::Account account) override { account_ = std::move(account); }
    bool flush() override { return isWritable; }

    bool isWritable = true;

private:
    client::Account account_;
};

/// The game's client, with a relay between it and the real server.
class Game : public testing::Test {
protected:
    std::string join(const QString& address) {
        return troubleOf([&](const auto& done) { game->join(address, &context, done); });
    }

    std::string join() { return join(server.addressVia(relay.serverPort())); }
    std::string leave() {
        return troubleOf([&](const auto& done) { game->leave(&context, done); });
    }

    std::string fetch() {
        return troubleOf([&](const auto& done) {
            game->joined()->rankings.fetch(protocol::dailyRankingPath(today(), Mode::Colour), &context,
                                           [this, done](const auto& copy, const QString& trouble) {
                                               fetched = copy;
                                               done(trouble);
                                           });
        });
    }

    void restart() { game.emplace(store, folder.path()); }
    client::Outbox& outbox() { return game->joined()->outbox; }
    client::RankedConnection& ranked() { return game->joined()->ranked; }
    void win(Date date) { outbox().add(date, Mode::Colour, winningLog(date, Mode::Colour)); }
    bool drains() {
        return eventually([&] { return outbox().isConfirmed(); });
    }
    bool settles() {
        return eventually([&] { return ranked().isSettled(); });
    }
    std::string results() const { return server.sql("SELECT COUNT(*) FROM daily_results"); }

    /// Joins, and gives the solution of a first ranked puzzle.
    Folds deal() {
        EXPECT_EQ(join(), "");
        ranked().refresh();
        EXPECT_TRUE(settles());
        ranked().send(protocol::Next{Mode::Shape});
        EXPECT_TRUE(settles());
        return solutionOf(ranked().state().value().puzzle.value().goal);
    }

    ServerProcess server;
    Relay relay{server.port()};
    QTemporaryDir folder;
    QObject context;
    AccountInMemory store;
    std::optional<client::Client> game{std::in_place, store, folder.path()};
    std::optional<client::RankingCopy> fetched;
};

TEST_F(Game, NothingHappensBeforeJoiningAndEveryFileIsPrivateAfter) {
    EXPECT_EQ(game->joined(), nullptr);
    EXPECT_TRUE(QDir(folder.path()).isEmpty());
    EXPECT_TRUE(store.account().keys.empty());
    ASSERT_EQ(join(), "");
    ASSERT_EQ(fetch(), "");
    int files = 0;
    for (QDirIterator each(folder.path(), QDir::Files, QDirIterator::Subdirectories); each.hasNext();
         ++files) {
        EXPECT_FALSE(QFile::permissions(each.next()) & (QFile::ReadGroup | QFile::ReadOther));
    }
    EXPECT_EQ(files, 1);
    restart();
    EXPECT_EQ(game->joined()->link.membership().session.alias, server.sql("SELECT alias FROM players"));
}

TEST_F(Game, AWrongFingerprintOrAnUnknownCertificateIsNeverIgnored) {
    const ServerProcess impostor({"--verbose"});
    const std::string before = impostor.everything();
    EXPECT_THAT(join(server.addressVia(impostor.port())), HasSubstr("not the one in the address"));
    EXPECT_THAT(join(impostor.address().section('#', 0, 0)), HasSubstr("cannot be trusted"));
    EXPECT_EQ(game->joined(), nullptr);
    EXPECT_EQ(impostor.everything(), before);
    EXPECT_THAT(impostor.log(), testing::Not(HasSubstr("POST")));
}

TEST_F(Game, AServerWhoseKeyChangesGetsNothingMore) {
    ASSERT_EQ(join(), "");
    ASSERT_EQ(fetch(), "");
    server.kill();
    QFile::remove(server.file("key.pem"));
    server.start();
    win(today());
    EXPECT_TRUE(eventually([&] { return outbox().trouble().contains("certificate"); }));
    EXPECT_EQ(results(), "0");
    EXPECT_EQ(join(), "");
    EXPECT_TRUE(drains());
    EXPECT_EQ(results(), "1");
}

TEST_F(Game, QueueRestartLoseTheReplyRetryMakesExactlyOneEntry) {
    ASSERT_EQ(join(), "");
    relay.set(Weather::Down);
    win(today());
    ASSERT_TRUE(eventually([&] { return !outbox().trouble().isEmpty(); }));
    ASSERT_EQ(results(), "0");

    relay.set(Weather::LosesReplies);
    restart();
    ASSERT_TRUE(eventually([&] { return results() == "1"; }));
    EXPECT_EQ(outbox().waiting(), 1);

    relay.set(Weather::Fine);
    EXPECT_TRUE(drains());
    ASSERT_EQ(fetch(), "");
    EXPECT_EQ(fetched->message.players, 1);
    restart();
    EXPECT_EQ(outbox().waiting(), 0);
}

TEST_F(Game, ARefusedOrEarlyLogDoesNotBlockTheRest) {
    ASSERT_EQ(join(), "");
    win(today() - days(40));
    outbox().add(today() - days(2), Mode::Shape, {});
    win(today() + days(3));
    win(today());
    ASSERT_TRUE(eventually([&] { return outbox().trouble().contains("has not begun"); }));
    win(today() - days(1));
    ASSERT_TRUE(eventually([&] { return outbox().waiting() == 1; }));
    EXPECT_EQ(results(), "2");

    restart();
    EXPECT_EQ(outbox().waiting(), 1);
    const auto refused = outbox().refused();
    ASSERT_EQ(refused.size(), 2U);
    EXPECT_EQ(refused[0].date, today() - days(40));
    EXPECT_TRUE(refused[0].reason.contains("no longer takes"));
    EXPECT_TRUE(refused[1].reason.contains("do not solve"));
    outbox().dismissRefused();
    restart();
    EXPECT_TRUE(outbox().refused().empty());
}

TEST_F(Game, ALostCredentialIsRenewedUnseen) {
    ASSERT_EQ(join(), "");
    server.sql("DELETE FROM credentials");
    win(today());
    EXPECT_TRUE(drains());
    server.sql("DELETE FROM credentials");
    ASSERT_EQ(fetch(), "");
    EXPECT_EQ(fetched->message.you.value().rank, 1);
    restart();
    ASSERT_EQ(fetch(), "");
    EXPECT_EQ(server.sql("SELECT COUNT(*) FROM credentials"), "1");
}

TEST_F(Game, APlayerWhomTheServerForgotIsNotJoinedAnewUnasked) {
    ASSERT_EQ(join(), "");
    WirePlayer(server, game->joined()->link.membership().key).post("/v1/forget");
    win(today());
    EXPECT_TRUE(eventually([&] { return game->joined()->isForgotten; }));
    EXPECT_EQ(server.sql("SELECT COUNT(*) FROM players"), "0");
    EXPECT_EQ(leave(), "");
}

TEST_F(Game, TheLastRankingIsKeptForWhenOffline) {
    ASSERT_EQ(join(), "");
    win(today());
    ASSERT_TRUE(drains());
    ASSERT_EQ(fetch(), "");
    const auto online = fetched->message.entries;
    server.kill();
    restart();
    EXPECT_THAT(fetch(), HasSubstr("cannot be reached"));
    EXPECT_EQ(fetched.value().message.entries, online);
}

TEST_F(Game, LeavingErasesBothSidesButOnlyOnceTheServerHasHeard) {
    const std::string before = server.everything();
    ASSERT_EQ(join(), "");
    win(today());
    ASSERT_TRUE(drains());
    relay.set(Weather::Down);
    win(today() - days(1));
    EXPECT_THAT(leave(), HasSubstr("cannot be reached"));
    EXPECT_EQ(outbox().waiting(), 1);

    relay.set(Weather::Fine);
    EXPECT_EQ(leave(), "");
    EXPECT_EQ(game->joined(), nullptr);
    EXPECT_EQ(server.everything(), before);
    EXPECT_FALSE(QDirIterator(folder.path(), QDir::Files, QDirIterator::Subdirectories).hasNext());
    EXPECT_TRUE(store.account().keys.empty() && store.account().unsent.empty() &&
                !store.account().membership);
}

TEST_F(Game, TheKeyOutlivesADamagedMembership) {
    ASSERT_EQ(join(), "");
    store.change([](client::Account& account) { account.membership.reset(); });
    restart();
    EXPECT_EQ(game->joined(), nullptr);
    ASSERT_EQ(join(), "");
    EXPECT_EQ(server.sql("SELECT COUNT(*) FROM players"), "1");
}

TEST_F(Game, NoServerHearsOfAKeyThatIsNotOnTheDisk) {
    store.isWritable = false;
    EXPECT_THAT(join(), HasSubstr("key cannot be saved"));
    EXPECT_EQ(server.sql("SELECT COUNT(*) FROM players"), "0");
}

TEST_F(Game, RankedMovesWaitOutALostConnection) {
    const Folds solution = deal();
    server.kill();
    for (const Move move :
         {Move::folding(solution[0]), Move::undo(), Move::folding(solution[0]), Move::folding(solution[1])}) {
        ranked().send(move);
    }
    ASSERT_TRUE(eventually([&] { return !ranked().trouble().isEmpty(); }));
    server.start();
    ASSERT_TRUE(settles());
    EXPECT_EQ(ranked().trouble(), "");
    EXPECT_EQ(ranked().state()->revision, 5);
    EXPECT_EQ(ranked().state()->points, 60);
}

TEST_F(Game, AWinningMoveWhoseReplyIsLostScoresOnce) {
    const Folds solution = deal();
    ranked().send(Move::folding(solution[0]));
    ASSERT_TRUE(settles());
    relay.set(Weather::LosesReplies);
    ranked().send(Move::folding(solution[1]));
    ASSERT_TRUE(eventually([&] { return server.sql("SELECT revision FROM runs") == "3"; }));
    EXPECT_FALSE(ranked().isSettled());
    relay.set(Weather::Fine);
    ASSERT_TRUE(settles());
    EXPECT_EQ(ranked().state()->points, 60);
}

TEST_F(Game, AConflictOrARefusalDropsTheQueuedMoves) {
    const Folds solution = deal();
    server.sql("UPDATE runs SET revision = 0, folds = 'W7'"); // as after a restored backup
    ranked().send(Move::folding(solution[0]));
    ranked().send(Move::reset());
    ASSERT_TRUE(settles());
    EXPECT_EQ(ranked().state()->revision, 0);
    EXPECT_EQ(ranked().state()->puzzle->folds, Folds{parseMove("W7").fold});

    ranked().send(parseMove("W40"));
    ranked().send(Move::reset());
    ASSERT_TRUE(settles());
    EXPECT_EQ(ranked().state()->revision, 0);
}

} // namespace
} // namespace orime::test
