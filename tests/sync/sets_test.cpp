#include <deque>
#include <thread>

#include <gmock/gmock.h>

#include "generator/formats/puzzle_file.h"
#include "geometry/notation.h"
#include "sync/protocol/set_answers.h"
#include "sync/protocol/set_requests.h"
#include "tests/sync/support/wire_player.h"

namespace orime::test {
namespace {

using nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::Pair;

/// The owner "Ann" and the member "Bo", who has given a set with one puzzle of each mode.
class SetsOnTheServer : public testing::Test {
protected:
    SetsOnTheServer() { EXPECT_EQ(bo.post("/v1/sets", given).verdict(), "201"); }

    std::vector<Puzzle> oneOfEachMode() const {
        std::vector<Puzzle> puzzles;
        for (const Mode mode : kModes) {
            puzzles.push_back(dailyPuzzle(date, mode));
            puzzles.back().name = mode == Mode::Shape ? "House" : "";
        }
        return puzzles;
    }

    WirePlayer& member(const std::string& nickname) {
        WirePlayer& added = others.emplace_back(server);
        EXPECT_EQ(added.post("/v1/groups/join", {{"code", made["code"]}, {"nickname", nickname}}).status,
                  200);
        return added;
    }

    /// A win at that puzzle, after that many hints and folds taken back.
    Moves winAt(int puzzle, int hints = 0, int slips = 0) const {
        return winningLog(date, kModes.at(puzzle - 1), hints, slips);
    }

    static json result(bool isSolved, int folds, int hints, int tries, bool isLate = false) {
        return {{"solved", isSolved}, {"folds", folds}, {"hints", hints}, {"tries", tries}, {"late", isLate}};
    }

    /// The refusal of the set with those changes, which must leave nothing behind.
    std::string refusalOf(const json& changes) {
        json other = WirePlayer::setOf(group, oneOfEachMode());
        other.update(changes);
        const std::string before = server.everything();
        const Http answer = ann.post("/v1/sets", other);
        EXPECT_EQ(server.everything(), before);
        return answer.verdict() + ": " + answer.json().value("detail", "");
    }

    void expectShutOut(WirePlayer& stranger) {
        const std::string before = server.everything();
        for (const Http& answer :
             {stranger.get(protocol::setListPath(group)), stranger.get(table),
              stranger.get(protocol::setMovesPath(group, set, 1)), stranger.sendSetLog(set, 1, winAt(1)),
              stranger.sendSetLog(set, 99, {}), stranger.post("/v1/sets/erase", {{"set", set}}),
              stranger.post("/v1/sets", WirePlayer::setOf(group, oneOfEachMode()))}) {
            EXPECT_EQ(answer.verdict(), "404 unknown-group");
        }
        EXPECT_EQ(server.everything(), before);
    }

    ServerProcess server{{"--verbose", "--no-rate-limit", "--now", "2027-01-06T12:00:00Z"}};
    Date date = parseDate("2027-01-04");
    int par = *dailyPuzzle(date, Mode::Shape).par;
    WirePlayer ann{server};
    json made = ann.post("/v1/groups", {{"name", "7b"}, {"nickname", "Ann"}}).json();
    std::string group = made.at("group");
    std::deque<WirePlayer> others;
    WirePlayer& bo = member("Bo");
    json given = WirePlayer::setOf(group, oneOfEachMode());
    std::string set = given["set"];
    std::string table = protocol::setTablePath(group, set);
};

TEST_F(SetsOnTheServer, AreListedNewestFirstWithTidyCodes) {
    json second = WirePlayer::setOf(group, oneOfEachMode());
    const std::string id = second["set"];
    const QString untidy = QString::fromStdString(given["puzzles"][0]["code"]).toLower().replace('-', ' ');
    second.update({{"name", " Week  2 "},
                   {"due", "2027-01-08"},
                   {"set", QString::fromStdString(id).toUpper().toStdString()},
                   {"puzzles", json::array({{{"code", "orime:" + untidy.toStdString()}}})}});
    EXPECT_EQ(ann.post("/v1/sets", second).json(), json({{"set", id}}));

    const Http list = bo.get(protocol::setListPath(group));
    EXPECT_EQ(list.headers.at("cache-control"), "no-store");
    EXPECT_EQ(
        list.json()["sets"],
        json::array({{{"set", id},
                      {"name", "Week 2"},
                      {"due", "2027-01-08"},
                      {"by", "Ann"},
                      {"yours", false},
                      {"puzzles", json::array({{{"code", given["puzzles"][0]["code"]}, {"name", ""}}})}},
                     {{"set", set},
                      {"name", "Homework"},
                      {"due", nullptr},
                      {"by", "Bo"},
                      {"yours", true},
                      {"puzzles", given["puzzles"]}}}));
    EXPECT_THAT(server.log(), Not(testing::AnyOf(HasSubstr("Homework"), HasSubstr(set))));
}

TEST_F(SetsOnTheServer, TheLatestTryStandsUntilTheFirstWin) {
    const Moves win = winAt(1, 1, 2);
    EXPECT_EQ(ann.sendSetLog(set, 1, {win[0]}).json(), result(false, 1, 0, 1));
    EXPECT_EQ(ann.sendSetLog(set, 1, {win[0], win[1], Move::hint()}).json(), result(false, 0, 1, 1));
    const json won = result(true, par, 1, par + 2);
    EXPECT_EQ(ann.sendSetLog(set, 1, win).json(), won);
    EXPECT_EQ(ann.sendSetLog(set, 1, winAt(1)).json(), won);
    EXPECT_EQ(ann.sendSetLog(set, 1, {}).json(), won);

    json results(kModes.size(), nullptr);
    results[0] = won;
    EXPECT_EQ(ann.get(table).json()["entries"][0],
              json({{"nickname", "Ann"}, {"you", true}, {"rank", 1}, {"results", results}}));
}

TEST_F(SetsOnTheServer, TakeWinsInEveryModeAndRefuseWhatCannotBePlayed) {
    for (int puzzle = 1; puzzle <= std::ssize(kModes); ++puzzle) {
        EXPECT_EQ(ann.sendSetLog(set, puzzle, winAt(puzzle)).json()["solved"], true) << puzzle;
    }
    const std::string before = server.everything();
    Moves tooLong = winAt(1);
    tooLong.push_back(Move::undo());
    EXPECT_EQ(bo.sendSetLog(set, 1, tooLong).verdict(), "422 illegal-move");
    EXPECT_EQ(bo.sendSetLog(set, 1, {parseMove("W11")}).verdict(), "422 illegal-move");
    EXPECT_EQ(bo.sendSetLog(set, 1, Moves(5001, Move::undo())).verdict(), "400 too-many-moves");
    EXPECT_EQ(bo.sendSetLog(set, 0, {}).verdict(), "400 malformed");
    EXPECT_EQ(bo.sendSetLog(set, std::ssize(kModes) + 1, {}).verdict(), "400 malformed");
    EXPECT_EQ(bo.sendSetLog(protocol::randomSetId(), 1, {}).verdict(), "404 unknown-group");
    EXPECT_EQ(server.everything(), before);
}

TEST_F(SetsOnTheServer, TheTableRanksByWinsAndThenByWhatThoseWinsTook) {
    WirePlayer& many = member("Many");
    many.sendSetLog(set, 1, winAt(1, 3));
    many.sendSetLog(set, 2, winAt(2, 3));
    member("Hinted").sendSetLog(set, 1, winAt(1, 1));
    member("Longer").sendSetLog(set, 1, longerLog(date, Mode::Shape).value());
    member("Slipped").sendSetLog(set, 1, winAt(1, 0, 5));
    WirePlayer& trier = member("Trier");
    trier.sendSetLog(set, 1, winAt(1));
    trier.sendSetLog(set, 2, {Move::hint()});
    bo.sendSetLog(set, 1, winAt(1));

    std::vector<std::pair<std::string, int>> ranks;
    for (const auto& entry : protocol::SetTable::parse(ann.get(table).body).entries) {
        ranks.emplace_back(entry.nickname, entry.rank);
    }
    EXPECT_THAT(ranks, ElementsAre(Pair("Many", 1), Pair("Bo", 2), Pair("Trier", 2), Pair("Slipped", 4),
                                   Pair("Longer", 5), Pair("Hinted", 6), Pair("Ann", 7)));
}

TEST_F(SetsOnTheServer, AWinIsLateOnceTheDueDateHasEndedEverywhere) {
    json due = WirePlayer::setOf(group, oneOfEachMode());
    due["due"] = "2027-01-05";
    ann.post("/v1/sets", due);
    const ServerProcess earlier({"--now", "2027-01-06T11:59:59Z"}, server.sharedDatabase());
    WirePlayer inTime(earlier, ann.key);
    EXPECT_EQ(inTime.sendSetLog(due["set"], 1, winAt(1)).json()["late"], false);
    EXPECT_EQ(ann.sendSetLog(due["set"], 1, winAt(1)).json()["late"], false);
    EXPECT_EQ(bo.sendSetLog(due["set"], 1, {}).json()["late"], false);
    EXPECT_EQ(bo.sendSetLog(due["set"], 1, winAt(1)).json(), result(true, par, 0, par, true));
    EXPECT_EQ(bo.get(protocol::setTablePath(group, due["set"])).json()["entries"][1]["rank"], 1);
}

TEST_F(SetsOnTheServer, OnlyTheGiverAndThoseWhoHaveWonAPuzzleSeeItsMoves) {
    WirePlayer& cy = member("Cy");
    cy.sendSetLog(set, 1, winAt(1, 1));
    ann.sendSetLog(set, 1, {Move::hint()});
    ann.sendSetLog(set, 2, winAt(2));
    const std::string first = protocol::setMovesPath(group, set, 1);
    EXPECT_EQ(ann.get(first).verdict(), "403 not-won");
    EXPECT_THAT(ann.get(table).body, Not(HasSubstr("moves")));

    const json logs = json::array({{{"nickname", "Ann"}, {"moves", {"hint"}}},
                                   {{"nickname", "Cy"}, {"moves", WirePlayer::textsOf(winAt(1, 1))}}});
    EXPECT_EQ(cy.get(first).json()["entries"], logs);
    EXPECT_EQ(bo.get(first).json()["entries"], logs);
    for (const std::string puzzle : {"0", "99", "one", "99999999999"}) {
        EXPECT_EQ(bo.get(table + "/" + puzzle).verdict(), "404 not-found") << puzzle;
    }
}

TEST_F(SetsOnTheServer, AStrangerReadsNothingEvenThroughAGroupOfTheirOwn) {
    bo.sendSetLog(set, 1, winAt(1));
    WirePlayer stranger(server);
    expectShutOut(stranger);
    const std::string own =
        stranger.post("/v1/groups", {{"name", "Own"}, {"nickname", "Di"}}).json()["group"];
    given["group"] = own;
    EXPECT_EQ(stranger.post("/v1/sets", given).verdict(), "400 malformed");
    EXPECT_EQ(stranger.get(protocol::setTablePath(own, set)).verdict(), "404 unknown-group");
    EXPECT_EQ(stranger.get(protocol::setMovesPath(own, set, 1)).verdict(), "404 unknown-group");
    EXPECT_EQ(stranger.get(protocol::setTablePath(own, "no'id%00")).verdict(), "404 unknown-group");
}

TEST_F(SetsOnTheServer, ARemovedGiverReadsNothingAndTheSetStays) {
    bo.sendSetLog(set, 1, winAt(1));
    ann.post("/v1/groups/remove", {{"group", group}, {"nickname", "Bo"}});
    expectShutOut(bo);
    EXPECT_EQ(ann.get(protocol::setListPath(group)).json()["sets"][0]["by"], nullptr);
    EXPECT_EQ(server.sql("SELECT COUNT(*) FROM set_results"), "0");
    EXPECT_EQ(server.audit().exitCode, 0);
}

TEST_F(SetsOnTheServer, LogsGoWithTheirPlayerAndSetsWithTheirGroup) {
    WirePlayer& cy = member("Cy");
    for (WirePlayer* player : {&ann, &bo, &cy}) {
        player->sendSetLog(set, 1, winAt(1));
    }
    cy.post("/v1/groups/leave", {{"group", group}});
    bo.post("/v1/forget");
    EXPECT_EQ(server.sql("SELECT player FROM set_results"), ann.id);
    EXPECT_THAT(server.everything(), Not(HasSubstr(bo.id)));
    ann.post("/v1/groups/leave", {{"group", group}});
    EXPECT_EQ(server.sql("SELECT COUNT(*) FROM puzzle_sets UNION SELECT COUNT(*) FROM set_puzzles "
                         "UNION SELECT COUNT(*) FROM set_results"),
              "0");
}

TEST_F(SetsOnTheServer, AreErasedByTheGiverOrTheOwnerAlone) {
    const json second = WirePlayer::setOf(group, oneOfEachMode());
    bo.post("/v1/sets", second);
    ann.sendSetLog(set, 1, winAt(1));
    EXPECT_EQ(member("Cy").post("/v1/sets/erase", {{"set", set}}).verdict(), "403 not-owner");
    EXPECT_EQ(bo.post("/v1/sets/erase", {{"set", set}}).verdict(), "204");
    EXPECT_EQ(ann.get(table).verdict(), "404 unknown-group");
    EXPECT_EQ(server.sql("SELECT COUNT(*) FROM puzzle_sets UNION ALL SELECT COUNT(*) FROM set_results"),
              "1\n0");
    EXPECT_EQ(ann.post("/v1/sets/erase", {{"set", second["set"]}}).verdict(), "204");
    EXPECT_EQ(server.sql("SELECT COUNT(*) FROM set_puzzles"), "0");
}

TEST_F(SetsOnTheServer, CopiesOfARequestCountOnce) {
    const json second = WirePlayer::setOf(group, {dailyPuzzle(date, Mode::Shape)});
    EXPECT_THAT(ann.postFifty(server, "/v1/sets", second), ElementsAre(Pair("200", 49), Pair("201", 1)));
    EXPECT_THAT(
        bo.postFifty(server, "/v1/sets/log",
                     {{"set", second["set"]}, {"puzzle", 1}, {"moves", WirePlayer::textsOf(winAt(1, 1))}}),
        ElementsAre(Pair("200", 50)));
    EXPECT_THAT(bo.postFifty(server, "/v1/sets/erase", {{"set", set}}), ElementsAre(Pair("204", 50)));
    EXPECT_EQ(server.sql("SELECT set_id, name FROM set_puzzles"), second["set"].get<std::string>() + "|");
    EXPECT_EQ(server.sql("SELECT hints, tries FROM set_results"), "1|" + std::to_string(par));
}

TEST_F(SetsOnTheServer, ABadSetIsRefusedByNameAndLeavesNothing) {
    const json good = given["puzzles"][0];
    std::string typo = good["code"];
    typo.back() = typo.back() == '2' ? '3' : '2';
    const auto second = [&](const json& puzzle) { return json{{"puzzles", json::array({good, puzzle})}}; };
    const std::vector<std::pair<json, std::string>> cases{
        {{{"puzzles", json::array()}}, "a set has from 1 to 50 puzzles"},
        {{{"puzzles", json(51, good)}}, "a set has from 1 to 50 puzzles"},
        {second({{"code", typo}}), "puzzle 2: the share code has a typo"},
        {second({{"code", "W4 S4"}}), "puzzle 2: the share code has a typo"},
        {second({{"code", "/etc/hostname"}}), "puzzle 2: the share code has a typo"},
        {second(7), "puzzle 2: code must be a string"},
        {second({{"code", good["code"]}, {"name", std::string(41, 'a')}}),
         "puzzle 2: name must have from 1 to 40"},
        {{{"name", "a\nb"}}, "name must be plain text on one line"},
        {{{"due", "Friday"}}, "due must be a date"},
        {{{"set", "abc"}}, "set must be 32 hex digits"},
        {{{"set", set}}, "set is the id of another set"},
    };
    for (const auto& [changes, cause] : cases) {
        EXPECT_THAT(refusalOf(changes), testing::StartsWith("400 malformed: " + cause));
    }
    given.update({{"set", protocol::randomSetId()}, {"puzzles", json(50, good)}});
    EXPECT_EQ(ann.post("/v1/sets", given).verdict(), "201");
}

TEST_F(SetsOnTheServer, TwoServersLetAGroupHaveAHundredAtMost) {
    const ServerProcess second({"--no-rate-limit"}, server.sharedDatabase());
    const auto fill = [&](const ServerProcess& at, const WirePlayer& giver) {
        std::vector<std::string> requests(55);
        std::ranges::generate(requests, [&] {
            return giver.signedRequest(
                "/v1/sets", giver.bodyOf(WirePlayer::setOf(group, {dailyPuzzle(date, Mode::Shape)})));
        });
        return sendTogether(at, requests);
    };
    std::jthread other([&] { fill(second, bo); });
    fill(server, ann);
    other.join();
    EXPECT_EQ(server.sql("SELECT COUNT(*) FROM puzzle_sets"), "100");
    EXPECT_EQ(refusalOf(json::object()), "422 too-many-sets: a group has 100 sets at most");
    EXPECT_EQ(bo.post("/v1/sets", given).verdict(), "200");
}

// A search for this puzzle's par would not end, so an answer shows that there was none.
TEST_F(SetsOnTheServer, FiftyCodesOfTheMostFoldsAreTakenWithNoSearch) {
    Folds folds;
    for (PositionPtr paper = dailyPuzzle(date, Mode::Shape).goal->start();
         std::ssize(folds) < kMaxSolutionFolds; paper = paper->after(folds.back())) {
        const Folds legal = legalFolds(*paper);
        folds.push_back(
            std::ranges::max(legal, {}, [&](Fold fold) { return legalFolds(*paper->after(fold)).size(); }));
    }
    const json hard = WirePlayer::setOf(group, std::vector(50, openPuzzle(toString(folds))));
    EXPECT_EQ(ann.post("/v1/sets", hard).verdict(), "201");
    EXPECT_EQ(ann.sendSetLog(hard["set"], 50, {Move::hint(), Move::lastHint()}).json(),
              result(false, 0, 2, 0));
}

TEST_F(SetsOnTheServer, TheAuditFindsWhatWasTamperedWith) {
    ann.sendSetLog(set, 1, winAt(1, 1));
    bo.sendSetLog(set, 1, {Move::hint()});
    EXPECT_EQ(server.audit().output, "daily results checked: 0; results in sets checked: 2; faults: 0\n");
    server.sql("UPDATE set_results SET solved = 1");
    server.sql("UPDATE set_results SET signature = '', late = 1 WHERE tries > 0");
    server.sql("UPDATE set_puzzles SET code = 'ORM1' WHERE puzzle = 3");
    server.sql("DELETE FROM set_puzzles WHERE puzzle = 2");
    server.sql("UPDATE puzzle_sets SET giver = 'nobody'");
    EXPECT_THAT(server.audit().output,
                testing::AllOf(HasSubstr(bo.alias + ": the stored result is not the log's"),
                               HasSubstr(ann.alias + ": the log does not bear the player's signature"),
                               HasSubstr("puzzle 3: the share code has a typo"), HasSubstr("or a gap: 1"),
                               HasSubstr("giver is no member: 1"), HasSubstr("late with no due date: 1"),
                               HasSubstr("faults: 6")));
}

} // namespace
} // namespace orime::test
