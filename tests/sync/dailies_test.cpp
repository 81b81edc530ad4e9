#include <deque>
#include <set>

#include <QRegularExpression>

#include <gmock/gmock.h>

#include "sync/protocol/days.h"
#include "sync/protocol/ranking.h"
#include "tests/sync/support/wire_player.h"

namespace orime::test {
namespace {

using nlohmann::json;
using std::chrono::days;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class Dailies : public testing::Test {
protected:
    Http send(WirePlayer& sender, int hints) {
        return sender.sendLog(date, Mode::Colour, winningLog(date, Mode::Colour, hints));
    }

    ServerProcess server;
    WirePlayer player{server};
    Date date = today();
};

TEST_F(Dailies, TheServersOwnReplayGivesTheResult) {
    for (const Mode mode : kModes) {
        Moves moves = winningLog(date, mode);
        moves.insert(moves.begin(),
                     {Move::undo(), moves[0], Move::hint(), Move::undo(), moves[0], Move::reset()});
        json log = WirePlayer::logOf(date, mode, moves);
        log.update({{"stars", 3}, {"hints", 0}, {"folds", 1}});
        const Http answer = player.post("/v1/logs", log);
        EXPECT_EQ(answer.status, 201);
        const int par = *dailyPuzzle(date, mode).par;
        EXPECT_EQ(answer.json(),
                  json({{"stars", 2}, {"folds", par}, {"hints", 1}, {"rank", 1}, {"players", 1}}));
    }
}

TEST_F(Dailies, ALogThatIsIllegalOrDoesNotWinChangesNothing) {
    const std::string before = server.everything();
    for (const Mode mode : kModes) {
        const Moves win = winningLog(date, mode);
        Moves illegal = win;
        illegal.insert(illegal.begin() + 1, parseMove("W40"));
        const Http refusal = player.sendLog(date, mode, illegal);
        EXPECT_EQ(refusal.verdict(), "422 illegal-move");
        EXPECT_EQ(refusal.headers.at("content-type"), "application/problem+json");
        EXPECT_THAT(refusal.json()["detail"], StartsWith("move 2, W40: misses-paper"));

        Moves pastTheWin = win;
        pastTheWin.push_back(Move::undo());
        EXPECT_EQ(player.sendLog(date, mode, pastTheWin).verdict(), "422 illegal-move");
        EXPECT_EQ(player.sendLog(date, mode, {win.begin(), win.end() - 1}).verdict(), "422 not-won");
        EXPECT_EQ(player.sendLog(date, mode, {}).verdict(), "422 not-won");
        EXPECT_EQ(player.sendLog(date - days(1), mode, win).status, 422);
    }
    EXPECT_EQ(server.everything(), before);
}

TEST_F(Dailies, AChangedClockEntersNoFutureDay) {
    const auto verdictOn = [&](Date day) {
        return player.sendLog(day, Mode::Colour, winningLog(day, Mode::Colour)).verdict();
    };
    const std::string before = server.everything();
    EXPECT_EQ(verdictOn(date + days(2)), "422 date-too-early");
    EXPECT_EQ(verdictOn(date + days(400)), "422 date-too-early");
    EXPECT_EQ(verdictOn(date - days(31)), "422 date-too-old");
    EXPECT_EQ(server.everything(), before);
    EXPECT_EQ(verdictOn(protocol::newestDate(serverTime())), "201");
    EXPECT_EQ(verdictOn(today() - days(30)), "201");
}

TEST_F(Dailies, AnEqualResultSentAgainKeepsItsRank) {
    WirePlayer other(server);
    send(player, 0);
    EXPECT_EQ(send(other, 0).json()["rank"], 1);
    const std::string before = server.everything();
    for (const int hints : {0, 3}) {
        const Http again = send(player, hints);
        EXPECT_EQ(again.status, 200);
        EXPECT_EQ(again.json()["rank"], 1);
        EXPECT_EQ(again.json()["players"], 2);
    }
    EXPECT_EQ(server.everything(), before);
}

TEST_F(Dailies, ABetterLogReplacesTheStandingOneButNotItsHints) {
    std::optional<Moves> longer;
    while (!(longer = longerLog(date, Mode::Colour))) {
        date -= days(1);
    }
    longer->insert(longer->begin(), Move::hint());
    const int par = *dailyPuzzle(date, Mode::Colour).par;
    ASSERT_EQ(player.sendLog(date, Mode::Colour, *longer).json()["folds"], par + 1);
    EXPECT_EQ(send(player, 0).status, 201);
    EXPECT_EQ(player.get(protocol::dailyRankingPath(date, Mode::Colour)).json()["histogram"],
              json::array({{{"folds", par}, {"hints", 1}, {"players", 1}}}));
    EXPECT_EQ(server.audit().exitCode, 0);
}

TEST_F(Dailies, ARankingHasAHistogramAndOnesOwnRowWhereverItRanks) {
    std::deque<WirePlayer> others;
    for (const int hints : {1, 0, 2, 0, 1, 1}) {
        send(others.emplace_back(server), hints);
    }
    send(player, 5);
    const std::string path = protocol::dailyRankingPath(date, Mode::Colour);
    const Http answer = player.get(path + "?limit=3&offset=1");
    const auto ranking = protocol::Ranking::parse(answer.body);
    const int par = *ranking.par;
    EXPECT_EQ(ranking.players, 7);
    const auto rank = [](int expected) { return testing::Field(&protocol::Entry::rank, expected); };
    EXPECT_THAT(ranking.entries, testing::ElementsAre(rank(1), rank(3), rank(3)));
    EXPECT_EQ(ranking.you, (protocol::Entry{7, player.alias, {par, 5}}));
    EXPECT_EQ(ranking.histogram,
              (std::vector<protocol::Tally>{{{par, 0}, 2}, {{par, 1}, 3}, {{par, 2}, 1}, {{par, 5}, 1}}));
    EXPECT_THAT(answer.body, AllOf(Not(HasSubstr(player.id)), Not(HasSubstr(player.key.publicKey()))));

    EXPECT_EQ(player.wire.get(path).json()["you"], nullptr);
    for (const char* query : {"?limit=101", "?offset=1001", "?limit=-1", "?limit=1x", "?limit="}) {
        EXPECT_EQ(player.get(path + query).verdict(), "400 malformed") << query;
    }
}

TEST_F(Dailies, TheAuditFindsWhatWasTamperedWith) {
    send(player, 1);
    player.sendLog(date, Mode::Shape, winningLog(date, Mode::Shape));
    EXPECT_EQ(server.audit().output, "daily results checked: 2; faults: 0\n");

    server.sql("UPDATE daily_results SET tries = 1 WHERE mode = 'shape'");
    EXPECT_THAT(server.audit().output, HasSubstr("fewer tries than folds"));
    server.sql("UPDATE daily_results SET hints = 0 WHERE mode = 'colour'");
    server.sql("UPDATE daily_results SET body = body || ' ' WHERE mode = 'shape'");
    const Finished audit = server.audit();
    EXPECT_EQ(audit.exitCode, 1);
    EXPECT_THAT(audit.output,
                AllOf(HasSubstr("colour, " + player.alias + ": the stored result is not the log's"),
                      HasSubstr("shape, " + player.alias + ": the log does not bear"),
                      HasSubstr("kept counts that differ from the results: 2")));
}

TEST_F(Dailies, ThePageShowsTargetsAndResultsWithTextEscaped) {
    send(player, 0);
    player.play("next", Mode::Colour);
    player.winRanked();
    server.sql("UPDATE players SET alias = '<script>\"&'");
    const Http page = player.wire.get("/");
    EXPECT_THAT(page.headers.at("content-security-policy"),
                StartsWith("default-src 'none'; style-src 'sha256-"));
    EXPECT_THAT(page.body, AllOf(HasSubstr("<td>&#60;script&#62;&#34;&#38;</td><td>60</td>"),
                                 HasSubstr("aria-label=\"3 of 3\""), Not(HasSubstr("<script"))));
    EXPECT_EQ(QByteArray::fromStdString(page.body).count("aria-label=\"The target\"><svg"), 4);

    const std::string lastWeek = "?date=" + toString(date - days(7));
    EXPECT_THAT(page.body, HasSubstr(lastWeek));
    EXPECT_THAT(player.wire.get("/" + lastWeek).body,
                AllOf(HasSubstr("Nobody yet"), Not(HasSubstr("script"))));
    EXPECT_EQ(player.wire.get("/?date=" + toString(date + days(2))).verdict(), "404 not-found");
    EXPECT_EQ(player.wire.get("/?date=<b>").verdict(), "400 malformed");
}

TEST_F(Dailies, ThePagesLinksLeadToEveryPlayerAndBack) {
    std::set<std::string> aliases;
    while (aliases.size() < 45) {
        WirePlayer winner(server);
        send(winner, static_cast<int>(aliases.size() % 3));
        aliases.insert(winner.alias);
    }
    std::vector<std::size_t> rows;
    std::set<std::string> shown;
    const auto follow = [&](QString target, const QString& relation) {
        const QRegularExpression link("<a rel=\"" + relation + "\" href=\"([^\"#]*)");
        for (;;) {
            const QString page = QString::fromStdString(player.wire.get("/" + target.toStdString()).body);
            rows.push_back(std::ranges::count_if(aliases, [&](const std::string& alias) {
                return page.contains(QString::fromStdString('>' + alias + '<')) && shown.insert(alias).second;
            }));
            if (!page.contains(link)) {
                return target;
            }
            target = link.match(page).captured(1).replace("&amp;", "&");
        }
    };
    const QString last = follow("", "next");
    shown.clear();
    follow(last, "prev");
    EXPECT_THAT(rows, testing::ElementsAre(20, 20, 5, 5, 20, 20));
    EXPECT_EQ(player.wire.get("/?offset=1001").verdict(), "400 malformed");
}

} // namespace
} // namespace orime::test
