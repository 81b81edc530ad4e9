#include <QDir>

#include <gmock/gmock.h>

#include "tests/support/vectors.h"
#include "tests/sync/support/crowd.h"
#include "tests/sync/support/fixtures.h"

namespace orime::test {
namespace {

using testing::HasSubstr;

void playABit(WirePlayer& player) {
    player.sendLog(today(), Mode::Shape, winningLog(today(), Mode::Shape, 1));
    player.play("next", Mode::Colour);
    player.winRanked();
    player.play("next");
    player.play("hint");
    const std::string group =
        player.post("/v1/groups", {{"name", "Küche 折"}, {"nickname", "Ōkami"}}).json().at("group");
    player.post("/v1/groups/change", {{"group", group}, {"open", false}});
    const nlohmann::json set = WirePlayer::setOf(group, {dailyPuzzle(today(), Mode::Shape)});
    player.post("/v1/sets", set);
    ASSERT_EQ(player.sendSetLog(set["set"], 1, winningLog(today(), Mode::Shape)).status, 200);
}

TEST(Maintenance, ABackupServesTheSamePlayersUnderTheSameFingerprint) {
    const ServerProcess server;
    WirePlayer player(server);
    playABit(player);
    const QTemporaryDir shelf;
    const QString backup = shelf.filePath("Sicherung für Montag");
    EXPECT_THAT(server.command({"backup", backup + "/"}).output, HasSubstr("the database and the TLS key"));
    EXPECT_FALSE(QFile::permissions(backup) & (QFile::ReadGroup | QFile::ReadOther));
    EXPECT_THAT(server.command({"backup", backup}).output, HasSubstr("is there already"));
    EXPECT_THAT(server.command({"backup", shelf.filePath("no/such")}).output, HasSubstr("cannot make"));
    EXPECT_EQ(QDir(shelf.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot).size(), 1);

    const ServerProcess again({}, restored(backup));
    EXPECT_EQ(again.everything(), server.everything());
    EXPECT_EQ(again.addressVia(1), server.addressVia(1));
    EXPECT_EQ(Wire(again).exchange(requestOf("/v1/run", {}, {{"Cookie", player.cookie}})).json(),
              player.state);
    EXPECT_EQ(ServerProcess({}, moved(restored(backup))).everything(), server.everything());
}

TEST(Maintenance, ABackupUnderLoadIsOneStateAndCanBeServedByEitherEngine) {
    const ServerProcess server({"--no-rate-limit"});
    const QTemporaryDir shelf;
    Crowd crowd(server.address(), 8);
    crowd.awaitMoves(800);
    ASSERT_EQ(server.command({"backup", shelf.filePath("backup")}).exitCode, 0);
    crowd.finishAndCheck(server);

    const auto backup = restored(shelf.filePath("backup"));
    EXPECT_GE(std::stoi(backup->sql("SELECT SUM(revision) FROM runs")), 800);
    const ServerProcess again({}, moved(backup));
    EXPECT_EQ(again.everything(), backup->everything());
    EXPECT_THAT(again.audit().output, HasSubstr("faults: 0"));
}

TEST(OneEngine, ACopyNeverMixesWithPlayersThatAreThere) {
    const ServerProcess source({}, std::make_shared<TestDatabase>(Engine::Sqlite));
    const ServerProcess target({}, std::make_shared<TestDatabase>(Engine::Postgres));
    const WirePlayer one(source);
    WirePlayer other(target);
    const std::string before = target.everything();
    const Finished copy = source.command({"copy", "--database", target.database().postgres().url()});
    EXPECT_EQ(copy.exitCode, 1);
    EXPECT_THAT(copy.output, HasSubstr("already has players"));
    EXPECT_EQ(target.everything(), before);

    playABit(other);
    other.post("/v1/forget");
    EXPECT_EQ(source.command({"copy", "--database", target.database().postgres().url()}).exitCode, 0);
    EXPECT_EQ(target.everything(), source.everything());
}

TEST(Maintenance, RemovingAnAliasLeavesTheOthersAsTheyWere) {
    const ServerProcess server;
    WirePlayer stays(server);
    playABit(stays);
    const std::string before = server.everythingOfPlayers();
    WirePlayer goes(server);
    playABit(goes);

    const QString untidy = " " + QString::fromStdString(goes.alias).toUpper().replace(' ', "  ");
    EXPECT_EQ(server.command({"remove", untidy}).output, "removed " + goes.alias + ", with every result\n");
    EXPECT_EQ(server.everythingOfPlayers(), before);
    EXPECT_EQ(goes.play("undo").verdict(), "401 bad-credential");
    const Finished again = server.command({"remove", untidy});
    EXPECT_EQ(again.exitCode, 1);
    EXPECT_THAT(again.output, HasSubstr("no player has the alias"));
}

/// The answer without the fields that its objects have gained since the known one was given.
nlohmann::json withFieldsOf(const nlohmann::json& known, nlohmann::json answer) {
    if (known.is_object() && answer.is_object()) {
        nlohmann::json kept = nlohmann::json::object();
        for (const auto& [name, value] : known.items()) {
            kept[name] = withFieldsOf(value, answer[name]);
        }
        return kept;
    }
    if (known.is_array() && answer.is_array() && known.size() == answer.size()) {
        std::ranges::transform(known, answer, answer.begin(), withFieldsOf);
    }
    return answer;
}

/// A fixture is a released server's database, with what that server answered. It is never written again.
void expectTheSameAnswers(const std::string& fixture, const std::string& results,
                          const QStringList& options = {}) {
    const auto database = restoredFixture(fixture);
    const ServerProcess server(options, moved(database));
    EXPECT_EQ(server.audit().output, "daily results checked: " + results + "; faults: 0\n");
    Wire wire(server);
    for (const auto& known : readVectors(fixture + "/answers.jsonl")) {
        const nlohmann::json answer =
            wire.exchange(requestOf(known["path"], {}, {{"Cookie", known["cookie"]}})).json();
        EXPECT_EQ(withFieldsOf(known["answer"], answer), known["answer"]) << known["path"];
    }
}

TEST(Maintenance, TheFirstReleasesDatabaseOpensWhole) {
    expectTheSameAnswers("server_v1", "4");
}

TEST(Maintenance, ADatabaseOfVersion3OpensWhole) {
    expectTheSameAnswers("server_v3", "5", {"--now", "2026-12-25T12:00:00Z"});
}

TEST(Maintenance, ADatabaseOfVersion4OpensWhole) {
    expectTheSameAnswers("server_v4", "6; results in sets checked: 4", {"--now", "2027-01-02T12:00:00Z"});
}

TEST(Maintenance, AnOlderDatabaseKeepsNicknamesThatNowCountAsTheSame) {
    const auto old = restoredFixture("server_v3");
    old->sql("UPDATE members SET nickname = CASE serial WHEN 1 THEN 'You' ELSE 'You\ufe0f' END");
    const ServerProcess server({}, moved(old));
    EXPECT_EQ(server.sql("SELECT nickname FROM members ORDER BY serial"), "You\nYou\ufe0f");
    EXPECT_EQ(server.audit().exitCode, 0);
}

class OlderDatabases : public testing::TestWithParam<int> {
protected:
    static Finished command(const QStringList& arguments, const TestDatabase& database) {
        return ServerProcess::run(arguments + database.options());
    }

    std::shared_ptr<TestDatabase> fixture() const {
        return restoredFixture("server_v" + std::to_string(GetParam()));
    }

    const QTemporaryDir shelf;
};

TEST_P(OlderDatabases, KeepEveryByteUnderEveryCommand) {
    const auto old = fixture();
    const std::string bytes = bytesOf(old->file("orime.sqlite"));
    const Postgres target;
    for (const QStringList& arguments : std::vector<QStringList>{{"audit"},
                                                                 {"players"},
                                                                 {"groups"},
                                                                 {"backup", shelf.filePath("backup")},
                                                                 {"copy", "--database", target.url()}}) {
        const Finished finished = command(arguments, *old);
        EXPECT_EQ(finished.exitCode, 0) << finished.output;
        EXPECT_TRUE(bytesOf(old->file("orime.sqlite")) == bytes) << arguments[0].toStdString();
        EXPECT_EQ(bytesOf(old->file("orime.sqlite-wal")), "");
    }
    EXPECT_THAT(command({"remove", "Brave Breeze 75"}, *old).output,
                HasSubstr("is of an older version; serve it once"));
    EXPECT_TRUE(bytesOf(old->file("orime.sqlite")) == bytes);
}

/// The old server opens it, since it has that server's very tables, rows and version.
TEST_P(OlderDatabases, AreBackedUpAndAuditedAtTheirOwnVersion) {
    const auto old = moved(fixture());
    const std::string before = old->everything();
    ASSERT_EQ(old->sql("SELECT MAX(version) FROM migrations"), std::to_string(GetParam()));
    EXPECT_THAT(command({"audit"}, *old).output,
                testing::MatchesRegex("daily results checked: [45]; faults: 0\n"));
    ASSERT_EQ(command({"backup", shelf.filePath("backup")}, *old).exitCode, 0);
    EXPECT_EQ(old->everything(), before);

    const auto backup = restored(shelf.filePath("backup"));
    EXPECT_EQ(backup->everything(), fixture()->everything());
    const QString schema = "SELECT sql FROM sqlite_master ORDER BY name";
    EXPECT_EQ(backup->sql(schema), fixture()->sql(schema));
}

TEST_P(OlderDatabases, AreMigratedByServingWhichSaysSoOnce) {
    ServerProcess server({}, moved(fixture()));
    const std::string line = "migrating the database from version " + std::to_string(GetParam()) + " to 4";
    EXPECT_THAT(server.log(), HasSubstr(line));
    server.stop();
    server.start();
    EXPECT_EQ(QString::fromStdString(server.log()).count("migrating"), 1);
}

TEST_P(OlderDatabases, AreNotMigratedByAStartThatFindsItsPortTaken) {
    const ServerProcess other;
    const auto old = fixture();
    EXPECT_THAT(command({"--listen", QString("127.0.0.1:%1").arg(other.port())}, *old).output,
                HasSubstr("cannot listen on"));
    EXPECT_EQ(old->sql("SELECT MAX(version) FROM migrations"), std::to_string(GetParam()));
}

INSTANTIATE_TEST_SUITE_P(Released, OlderDatabases, testing::Values(1, 3), testing::PrintToStringParamName());

TEST(OneEngine, AnOlderDatabaseIsCopiedIntoTheTablesOfANewerServer) {
    const auto old = restoredFixture("server_v1");
    const std::string bytes = bytesOf(old->file("orime.sqlite"));
    const ServerProcess target({}, std::make_shared<TestDatabase>(Engine::Postgres));
    const Finished copy = ServerProcess::run(
        QStringList{"copy", "--database", target.database().postgres().url()} + old->options());
    EXPECT_EQ(copy.exitCode, 0) << copy.output;
    EXPECT_TRUE(bytesOf(old->file("orime.sqlite")) == bytes);
    EXPECT_EQ(target.everything(), ServerProcess({}, old).everything());
}

TEST(OneEngine, TheJournalOfAKilledServerIsBackedUpAndLeftAsItIs) {
    ServerProcess server({}, std::make_shared<TestDatabase>(Engine::Sqlite));
    const WirePlayer player(server);
    server.kill();
    const auto bytes = [&] {
        return bytesOf(server.file("orime.sqlite")) + bytesOf(server.file("orime.sqlite-wal"));
    };
    const std::string before = bytes();
    const QTemporaryDir shelf;
    ASSERT_EQ(server.command({"backup", shelf.filePath("backup")}).exitCode, 0);
    EXPECT_TRUE(bytes() == before);
    EXPECT_EQ(restored(shelf.filePath("backup"))->sql("SELECT alias FROM players"), player.alias);
}

TEST(Maintenance, AMigrationCountsTheTriesOfTheFirstReleaseOnce) {
    const auto old = restoredFixture("server_v1");
    old->sql(R"(UPDATE daily_results SET body = CAST(REPLACE(body, '["W4"', '["S4","undo","W4"') AS BLOB))");
    old->sql("UPDATE daily_results SET body = CAST('damaged' AS BLOB) WHERE mode = 'colour' AND hints = 1");
    old->sql("UPDATE runs SET folds = CASE revision WHEN 9 THEN '' ELSE 'SE0 N3' END");
    const ServerProcess server({}, moved(old));
    EXPECT_EQ(server.sql("SELECT mode, folds, tries FROM daily_results ORDER BY mode, hints"),
              "colour|5|5\ncolour|5|5\nshape|4|5\nshape|4|4");
    EXPECT_EQ(server.sql("SELECT tries FROM runs ORDER BY revision"), "0\n2");
}

TEST(Maintenance, AMigrationRefundsAHintOfTheFirstReleaseThatNamesNoFold) {
    const auto old = restoredFixture("server_v1");
    old->sql("UPDATE runs SET hints = 2, hint_fold = NULL, hint_undo = CASE revision WHEN 9 THEN 1 END");
    const ServerProcess server({}, moved(old));
    EXPECT_EQ(server.sql("SELECT hints, COALESCE(hint_undo, 0) FROM runs ORDER BY revision"), "1|0\n2|0");
}

TEST(Maintenance, TheFirstReleasesResultsHaveTriesAndItsOpenPuzzlesAreRated) {
    const ServerProcess server({"--now", "2026-12-25T12:00:00Z"}, moved(restoredFixture("server_v1")));
    // The fixture's keys are lost, so one of its players is given ours.
    WirePlayer player(server);
    server.sql("DELETE FROM players WHERE id = '" + QString::fromStdString(player.id) + "'");
    server.sql("DELETE FROM credentials");
    server.sql("UPDATE players SET public_key = '" + QString::fromStdString(player.key.publicKey()) +
               "' WHERE alias = 'Brave Breeze 75'");
    player.id = player.openSession().json().at("player");

    const std::string group =
        player.post("/v1/groups", {{"name", "Old"}, {"nickname", "Hand"}}).json().at("group");
    EXPECT_EQ(player.get("/v1/groups/" + group + "/daily/2026-12-25/colour").json()["entries"][0]["tries"],
              5);
    player.state = player.get("/v1/run").json();
    EXPECT_EQ(player.state["tries"], 1);
    player.play("next");
    EXPECT_EQ(player.state["ratings"]["shape"]["games"], 1);
    EXPECT_EQ(player.state["dealt_today"]["shape"], 3);
}

} // namespace
} // namespace orime::test
