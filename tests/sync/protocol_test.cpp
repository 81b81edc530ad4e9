#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "geometry/input_error.h"
#include "sync/protocol/answers.h"
#include "sync/protocol/crypto.h"
#include "sync/protocol/days.h"
#include "sync/protocol/names.h"
#include "sync/protocol/ranking.h"
#include "sync/protocol/requests.h"
#include "tests/sync/support/daemon.h"
#include "tests/sync/support/logs.h"

namespace orime::protocol {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::ThrowsMessage;

std::string manual() {
    return test::bytesOf(ORIME_PROTOCOL_MANUAL);
}

// The key and signature were made by `openssl pkeyutl`, from the seed 00 01 … 1f.
TEST(Signature, IsEd25519OverPathNewlineAndBodyAsTheManualShows) {
    const SigningKey key = SigningKey::fromSeed("AAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8=");
    const std::string body = JoinRequest{key.publicKey()}.encode();
    EXPECT_EQ(body, R"({"public_key":"A6EHv/POEL4dcN0Y50vAmWfk1jCbpQ1fHdyGZBJVMbg="})");
    const std::string signature =
        "ishNilqluK5/H+IU3zfkG7uzPWD+MJS+gvmqH8eAMo5qOzlylJGUV0dr/0Kf7KrOc+hT0Wymyxa3aJi06+8lAw==";
    EXPECT_EQ(key.sign(kSessionsPath, body), signature);
    EXPECT_TRUE(verify(key.publicKey(), signature, kSessionsPath, body));
    EXPECT_FALSE(verify(key.publicKey(), signature, kForgetPath, body));
    EXPECT_FALSE(verify(key.publicKey(), "", kSessionsPath, body));
    EXPECT_THAT(manual(), HasSubstr(signature));
}

TEST(Problems, TheManualListsEveryCodeWithItsStatus) {
    for (int index = 0; index <= static_cast<int>(Code::Unavailable); ++index) {
        const auto code = static_cast<Code>(index);
        EXPECT_THAT(manual(), HasSubstr("| " + std::to_string(statusOf(code)) + " | `" +
                                        std::string(nameOf(code)) + "` |"));
        EXPECT_EQ(findProblem(encode(Problem(code, "cut \xe2\x80"))).value().code(), code);
    }
}

TEST(Requests, AWrongFieldIsNamed) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"([])", "one JSON object"},
        {std::string("{}\0x", 4), "one JSON object"},
        {R"({"player":"p","move":"undo"})", "revision must be"},
        {R"({"player":"p","move":"undo","revision":-1})", "revision must be"},
        {R"({"player":"p","move":"undo","revision":1.5})", "revision must be"},
        {R"({"player":"p","move":"undo","revision":18446744073709551615})", "revision must be at most"},
        {R"({"player":7,"move":"undo","revision":0})", "player must be a string"},
        {R"({"player":"p","move":"next","revision":0})", "mode must be"},
        {R"({"player":"p","move":"w 4","revision":0})", "clean form"},

    };
    for (const auto& wrong : cases) {
        EXPECT_THAT([&] { RunRequest::parse(wrong.first); },
                    ThrowsMessage<InputError>(HasSubstr(wrong.second)));
    }
}

TEST(Requests, BracketsInsideStringsAreNotNesting) {
    EXPECT_EQ(ForgetRequest::parse(R"({"player":"\"[[[[[[[[[[\\","new":[[1]]})").player, "\"[[[[[[[[[[\\");
}

TEST(Requests, ALongLogShedsUndoneFoldsAndKeepsItsHints) {
    const Moves win = test::winningLog(test::today(), Mode::Colour);
    Moves log{Move::undo(), Move::hint()};
    while (log.size() <= kMaxLogMoves) {
        log.insert(log.end(), {win[0], win[1], Move::undo(), Move::reset()});
    }
    log.insert(log.end(), {win[0], Move::hint(), Move::undo()});
    log.insert(log.end(), win.begin(), win.end());
    EXPECT_EQ(withinLimit(log), test::winningLog(test::today(), Mode::Colour, 2));
    log.resize(kMaxLogMoves);
    EXPECT_EQ(withinLimit(log), log);
}

TEST(Days, ADateBeginsAtUtcPlus14AndAWeekOnMonday) {
    const Date sunday = parseDate("2027-01-03");
    EXPECT_EQ(newestDate(sunday + 9h + 59min), sunday);
    EXPECT_EQ(toString(newestDate(sunday + 10h)), "2027-01-04");
    EXPECT_EQ(toString(oldestDate(sunday + 23h)), "2026-12-04");
    EXPECT_EQ(toString(weekOf(sunday)), "2026-12-28");
    EXPECT_EQ(toString(weekOf(sunday + std::chrono::days(1))), "2027-01-04");
}

TEST(Rankings, BarsGroupResultsAgainstPar) {
    const Ranking ranking{.par = 3,
                          .histogram = {{{3, 0}, 5}, {{4, 0}, 2}, {{6, 0}, 1}, {{9, 0}, 3}, {{3, 1}, 7}}};
    EXPECT_THAT(Ranking::parse(ranking.encode()).bars(), testing::ElementsAre(5, 2, 0, 4, 7));
}

TEST(RunStates, OneThatCannotBePlayedIsRefused) {
    RunState state{.puzzle = RankedPuzzle{dailyPuzzle(test::today(), Mode::Colour).goal, 3}};
    EXPECT_NO_THROW(RunState::parse(state.encode()));
    state.puzzle->hint = Hint{0, Fold{Direction::NE, 3}};
    EXPECT_THROW(RunState::parse(state.encode()), InputError);
}

TEST(RunStates, AModeThatTheServerLacksLeavesTheOthers) {
    const auto state =
        RunState::parse(R"({"revision":4,"points":60,"dealt_today":{"colour":2,"knot":1},"puzzle":null})");
    EXPECT_EQ(state.dealtToday, (std::map<Mode, int>{{Mode::Colour, 2}}));
    EXPECT_FALSE(state.needsUpdate);
}

TEST(RunStates, APuzzleOfAnUnknownModeAsksForAnUpdate) {
    const RunState known{4, 60, {}, RankedPuzzle{dailyPuzzle(test::today(), Mode::Shape).goal, 3}};
    EXPECT_FALSE(RunState::parse(known.encode()).needsUpdate);
    auto newer = nlohmann::json::parse(known.encode());
    newer["puzzle"]["mode"] = "knot";
    newer["folds"] = "a new notation";
    const auto state = RunState::parse(newer.dump());
    EXPECT_TRUE(state.needsUpdate);
    EXPECT_FALSE(state.puzzle);
    EXPECT_EQ(state.revision, 4);
    EXPECT_EQ(state.points, 60);
}

TEST(Requests, AGroupsCodeIsReadLenientlyAndAWrongOneIsNotQuoted) {
    EXPECT_EQ(GroupCode::parse(" 7k3qz–oIl9x\n").spelt(), "7K3QZ-0119X");
    for (const char* wrong : {"", "7K3QZ0119", "7K3QZ0119XA", "7K3QZ0119U", "7K3QZ0119!"}) {
        EXPECT_THAT([&] { GroupCode::parse(wrong); }, ThrowsMessage<InputError>(Not(HasSubstr("7K3QZ"))))
            << wrong;
    }
}

TEST(Requests, AnUntidyNameIsTheCleanOne) {
    EXPECT_EQ(plainName("\ufeff \xe2\x80\xae"
                        "Mary\u00a0\u3000Ann\r\n"),
              "Mary Ann");
    for (const char* wrong : {"\xe2\x80\xae", "a\tb", "a\u2028b", "cut \xe2\x80"}) {
        EXPECT_THROW(plainName(wrong), InputError) << wrong;
    }
}

TEST(ServerInfos, UnknownModesAreLeftOut) {
    const ServerInfo info =
        ServerInfo::parse(R"({"name":"7b","modes":["knot","colour"],"features":["groups"],"new":1})");
    EXPECT_EQ(info, (ServerInfo{"7b", {Mode::Colour}, {"groups"}}));
    EXPECT_EQ(ServerInfo::parse(info.encode()), info);
    EXPECT_THAT([] { ServerInfo::parse(R"({"name":"","modes":[1],"features":[]})"); },
                ThrowsMessage<InputError>(HasSubstr("modes must hold only strings")));
}

} // namespace
} // namespace orime::protocol
