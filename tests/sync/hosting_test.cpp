// What a host sets, lists and removes.
#include <sstream>

#include <gmock/gmock.h>

#include "tests/sync/support/fixtures.h"
#include "tests/sync/support/wire_player.h"

namespace orime::test {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

std::string verdictOnNewPlayer(const ServerProcess& server, json fields = json::object()) {
    return Wire(server).exchange(joinRequest(protocol::SigningKey::generate(), std::move(fields))).verdict();
}

json titleOf(const ServerProcess& server) {
    return Wire(server).get("/v1/server").json().at("name");
}

TEST(HostSettings, AreRememberedUntilTheyAreChanged) {
    const auto database = std::make_shared<TestDatabase>();
    ServerProcess({"--title", " Class\u00a0 7b ", "--join-code", "green meadow"}, database).stop();
    const ServerProcess server({}, database);
    EXPECT_EQ(titleOf(server), "Class 7b");
    EXPECT_THAT(server.log(), HasSubstr("new players need the join code"));
    EXPECT_EQ(verdictOnNewPlayer(server), "403 bad-join-code");
    EXPECT_EQ(verdictOnNewPlayer(server, {{"join_code", "Green Meadow"}}), "201");

    // What one server is told holds for all that share its database.
    ServerProcess({"--join-code", "blue lake"}, database).stop();
    EXPECT_EQ(verdictOnNewPlayer(server, {{"join_code", "green meadow"}}), "403 bad-join-code");
    EXPECT_EQ(verdictOnNewPlayer(server, {{"join_code", "blue lake"}}), "201");

    EXPECT_THAT(ServerProcess({"--no-join-code"}, database).log(), HasSubstr("anyone may join"));
    EXPECT_EQ(verdictOnNewPlayer(server), "201");
    EXPECT_EQ(titleOf(server), "Class 7b");
    EXPECT_EQ(titleOf(ServerProcess({"--title", ""}, database)), "");
}

TEST(HostSettings, TravelWithABackupAndACopy) {
    const ServerProcess server({"--title", "Class 7b", "--join-code", "green meadow"});
    const QTemporaryDir shelf;
    ASSERT_EQ(server.command({"backup", shelf.filePath("backup")}).exitCode, 0);
    const ServerProcess again({}, moved(restored(shelf.filePath("backup"))));
    EXPECT_EQ(titleOf(again), "Class 7b");
    EXPECT_EQ(verdictOnNewPlayer(again), "403 bad-join-code");
    EXPECT_EQ(verdictOnNewPlayer(again, {{"join_code", "green meadow"}}), "201");
}

TEST(HostSettings, AreNotChangedByAStartThatFails) {
    const ServerProcess server({"--join-code", "green meadow"});
    const QString taken = QString("127.0.0.1:%1").arg(server.port());
    EXPECT_THAT(server.command({"--listen", taken, "--no-join-code"}).output, HasSubstr("cannot listen on"));
    EXPECT_THAT(server.command({"--listen", taken, "--join-code", "\ufe0f"}).output,
                HasSubstr("a character that shows"));
    EXPECT_EQ(server.command({"--listen", taken, "--no-join-code", "--join-code", "other"}).exitCode, 2);
    EXPECT_EQ(verdictOnNewPlayer(server), "403 bad-join-code");
}

TEST(HostSettings, ATitledPageSaysOrimeAndHowToJoin) {
    const ServerProcess server({"--title", "Class 7b", "--join-code", "green meadow"});
    EXPECT_THAT(Wire(server).get("/").body,
                AllOf(HasSubstr("<title>Class 7b · Orime rankings"), HasSubstr("rankings of <b>Orime</b>"),
                      HasSubstr("<code>" + server.address().toStdString() + "</code>"),
                      HasSubstr("ask the host for the join code")));
    const ServerProcess proxied({"--behind-proxy", "127.0.0.1", "--no-join-code"}, server.sharedDatabase());
    EXPECT_THAT(Wire(proxied).get("/").body, AllOf(HasSubstr("paste this site’s address"),
                                                   Not(HasSubstr("127.0.0.1")), Not(HasSubstr("join code"))));
}

/// "Ann" owns "Kitchen", where Bo is "Rude Word".
class HostCommands : public testing::Test {
protected:
    HostCommands() { bo.post("/v1/groups/join", {{"code", kitchen["code"]}, {"nickname", "Rude Word"}}); }

    std::vector<json> objectsOf(const QString& command) const {
        std::vector<json> objects;
        std::istringstream lines(server.command({command, "--json"}).output);
        for (std::string line; std::getline(lines, line);) {
            objects.push_back(json::parse(line));
        }
        return objects;
    }

    std::string remove(const std::string& group, const QString& nickname) const {
        const Finished finished =
            server.command({"remove", "--group", group.c_str(), "--nickname", nickname});
        return std::to_string(finished.exitCode) + " " + finished.output;
    }

    ServerProcess server;
    WirePlayer ann{server};
    WirePlayer bo{server};
    json kitchen = ann.post("/v1/groups", {{"name", "Kitchen"}, {"nickname", "Ann"}}).json();
};

TEST_F(HostCommands, ListThePlayers) {
    for (const Date date : {today(), today() - std::chrono::days(1)}) {
        bo.sendLog(date, Mode::Colour, winningLog(date, Mode::Colour));
    }
    bo.play("next", Mode::Colour);
    bo.winRanked();
    const auto summary = [](const WirePlayer& player, int dailies, const json& last, int games) {
        return json{{"player", player.id},
                    {"alias", player.alias},
                    {"dailies", dailies},
                    {"last_daily", last},
                    {"ranked_games", games}};
    };
    EXPECT_THAT(objectsOf("players"), testing::UnorderedElementsAre(summary(ann, 0, nullptr, 0),
                                                                    summary(bo, 2, toString(today()), 1)));
    EXPECT_THAT(server.command({"players"}).output,
                AllOf(ContainsRegex(ann.alias + " +0  - +0\n"),
                      ContainsRegex(bo.alias + " +2  " + toString(today()) + " +1\n")));
}

TEST_F(HostCommands, ListTheGroupsByNameWithoutTheirCodes) {
    const json attic = bo.post("/v1/groups", {{"name", "Ättic"}, {"nickname", "Bo"}}).json();
    const auto member = [](const char* nickname, const WirePlayer& player, bool owns) {
        return json{{"nickname", nickname}, {"alias", player.alias}, {"owner", owns}};
    };
    const auto group = [](const json& made, const char* name, const std::vector<json>& members) {
        return json{{"group", made["group"]}, {"name", name}, {"members", members}};
    };
    EXPECT_THAT(objectsOf("groups"),
                testing::ElementsAre(
                    group(attic, "Ättic", {member("Bo", bo, true)}),
                    group(kitchen, "Kitchen", {member("Ann", ann, true), member("Rude Word", bo, false)})));
    EXPECT_THAT(server.command({"groups"}).output,
                ContainsRegex(kitchen["group"].get<std::string>() + "  Kitchen\n  owner +" + ann.alias +
                              " +Ann\n  member +" + bo.alias + " +Rude Word\n"));
}

TEST_F(HostCommands, RemoveAPlayerByGroupAndNickname) {
    bo.post("/v1/groups", {{"name", "kitchen"}, {"nickname", "Bo"}});
    EXPECT_THAT(remove("Kitchen", "Rude Word"), HasSubstr("1 orime-server: several groups have the name"));
    EXPECT_THAT(remove("Cellar", "Rude Word"), HasSubstr("1 orime-server: no group has the id or name"));
    EXPECT_THAT(remove(kitchen["group"], "Bo"), HasSubstr("1 orime-server: no member of that group"));
    for (const QStringList& wrong :
         std::vector<QStringList>{{"remove"},
                                  {"remove", "--group", "Kitchen"},
                                  {"remove", "--nickname", "Ann"},
                                  {"remove", ann.alias.c_str(), "--group", "Kitchen", "--nickname", "Ann"}}) {
        EXPECT_EQ(server.command(wrong).exitCode, 2) << wrong.join(' ').toStdString();
    }

    EXPECT_EQ(remove(kitchen["group"], "rude  WORD"), "0 removed " + bo.alias + ", with every result\n");
    EXPECT_THAT(server.everything(), AllOf(Not(HasSubstr(bo.id)), Not(HasSubstr("Rude")), HasSubstr(ann.id)));
    EXPECT_EQ(remove("KITCHEN", "Ann"), "0 removed " + ann.alias + ", with every result\n");
    EXPECT_THAT(objectsOf("groups"), testing::IsEmpty());
}

TEST_F(HostCommands, DoNotGuessBetweenNicknamesThatLookTheSame) {
    server.sql("UPDATE members SET nickname = 'Ann\ufe0f' WHERE nickname = 'Rude Word'");
    const std::string before = server.everything();
    EXPECT_THAT(remove("Kitchen", "Ann"), AllOf(HasSubstr("1 orime-server: several members"),
                                                HasSubstr(ann.alias), HasSubstr(bo.alias)));
    EXPECT_EQ(server.everything(), before);
}

} // namespace
} // namespace orime::test
