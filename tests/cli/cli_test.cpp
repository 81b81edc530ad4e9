#include "tests/cli/cli.h"

#include <set>

#include <fcntl.h>

namespace orime::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

TEST_F(Cli, ReplayJudgesTheLastPaper) {
    EXPECT_EQ(object("replay 'W4 S4' --folds w4"),
              Json::parse(R"({"solved": false, "area": "1/2", "front": "0", "iou": "1/2", "percent": 50})"));
    EXPECT_EQ(object("replay 'W4 S4' --folds 's4, w4'")["solved"], true);
    EXPECT_EQ(object("replay strip.orime --folds ''"),
              Json::parse(R"({"solved": false, "paper": ["ABCDE"]})"));
    EXPECT_EQ(object("replay strip.orime --folds 'W3 W2'"),
              Json::parse(R"({"solved": false, "paper": ["AD"]})"));
}

TEST_F(Cli, TextDrawsThePaperBesideTheTarget) {
    EXPECT_EQ(run("replay strip.orime --folds E2").out,
              "  Paper                  Target\n"
              "  B A E                  A E D\n"
              "  x 2 to 5, y 0 to 1     x 0 to 3, y 0 to 1\n\n"
              "Not solved. The size is right, but the colour is wrong in 3 cells.\n");
    EXPECT_THAT(run("replay strip.orime --folds 'E2 E3'").out,
                HasSubstr("Too little paper is left to make the target."));
    EXPECT_THAT(run("replay W4 --folds E4").out,
                HasSubstr("The match is 0%. The shape is right, but it is in the wrong place."));
    EXPECT_THAT(run("solve 'SW12 SE-4'").out, HasSubstr(" ▄████▄\n"));
}

TEST_F(Cli, SolveProvesParAndDoesNotTakeAFilesWord) {
    write("long.orime", R"({"mode": "shape", "solution": "W6 W4", "par": 2})");
    const Json solved = object("solve long.orime");
    EXPECT_EQ(solved["par"], 1);
    EXPECT_EQ(solved["proven"], true);
    EXPECT_EQ(solved["solution"], "W4");
    EXPECT_EQ(object("solve strip.orime")["solution"], "W3");
}

TEST_F(Cli, SolveCutShortDoesNotSpeakOfPar) {
    const std::string call = "solve 'W7 S7 NE3 SE-3 SW11 E2 N2' --seconds 0";
    EXPECT_EQ(object(call)["proven"], false);
    EXPECT_THAT(run(call).out, HasSubstr("(best known 7 folds"));
}

TEST_F(Cli, HintGivesAFoldOrACountOfUndos) {
    EXPECT_EQ(object("hint 'W4 S4' --folds W4"), (Json{{"fold", "S4"}}));
    EXPECT_EQ(object("hint 'W4 S4' --folds 'W4 N4'"), (Json{{"undo", 1}, {"then", "S4"}}));
    EXPECT_EQ(object("hint strip.orime"), (Json{{"fold", "W3"}}));
    EXPECT_EQ(run("hint strip.orime --folds 'E2 E3'").out, "Undo 2 folds, then fold W3.\n");
}

TEST_F(Cli, ReviewGivesEachFoldsCostAndABetterOneWhereItRose) {
    const std::vector<Json> lines = objects(R"(review "W6 S6" --moves "W4 S4 reset W7 undo W6 S6" --json)");
    ASSERT_EQ(lines.size(), 5U);
    EXPECT_EQ(lines[0],
              Json::parse(
                  R"({"fold": "W4", "depth": 1, "cost": 2, "better": "W6", "reason": "too-little-paper"})"));
    EXPECT_EQ(lines[1], Json::parse(R"({"fold": "S4", "depth": 2, "cost": 2})"));
    EXPECT_EQ(lines[2]["cost"], 1);
    EXPECT_EQ(lines[4], Json::parse(R"({"fold": "S6", "depth": 2, "cost": 0})"));
    EXPECT_EQ(objects(R"(review "W6 S6" --moves "w 4, s4; Reset w7 UNDO W6 S6" --json)"), lines);

    const Outcome refused = run(R"(review "W6 S6" --moves "W4 undo W9")");
    EXPECT_EQ(refused.exitCode, 1);
    EXPECT_THAT(refused.err, StartsWith("move 3, W9: misses-paper"));
}

TEST_F(Cli, TheLastFoldHintGivesThePaperJustBeforeIt) {
    EXPECT_EQ(object("hint 'W6 W4' --last"),
              Json::parse(R"({"last": "W4", "before": [[[0, 0], [8, 0], [8, 8], [0, 8]]]})"));
    write("two.orime", R"({"mode": "colour", "sheet": ["ABCDE"], "target": ["BE"], "solution": "E2 W4"})");
    EXPECT_EQ(object("hint two.orime --last"),
              Json::parse(R"({"last": "W4", "before": ["BAE"], "before_at": [2, 0]})"));
    EXPECT_EQ(run("hint two.orime --last").out,
              "  Paper                  Target\n"
              "  B A E                  B E\n"
              "  x 2 to 5, y 0 to 1     x 0 to 2, y 0 to 1\n\n"
              "With the paper like this, the last fold is W4.\n");
}

TEST_F(Cli, PastedCodesAndFoldsAreRead) {
    for (const std::string code : {R"(ORM1\-04QH\-M56H\-PQV2)", "orime%3AORM1-04QH-M56H-PQV2",
                                   "ＯＲＭ１－０４ＱＨ－Ｍ５６Ｈ－ＰＱＶ２", "> ORM1-04QH-\n> M56H-PQV2"}) {
        EXPECT_EQ(object("replay '" + code + "' --folds 'ＳＷ１２　ＳＥ－４'")["solved"], true) << code;
    }
    EXPECT_EQ(object("export 'ORM1-04QH-M56H-PQV2, ORM1-05N5-W56F-DJPA-00GJ' -o both.orime")["puzzles"], 2);
    EXPECT_EQ(run("export 'ORM1-04QH-M56H-PQV2, ORM1-04QH-M56H-PQV3' -o one.orime").err,
              "skipped 1 share code, with a typo or from a newer version of Orime\n");
}

TEST_F(Cli, ANumberWithLeadingZerosIsDecimal) {
    EXPECT_EQ(objects("generate --mode colour --par 02 --count 010").size(), 10U);
    EXPECT_EQ(objects("generate --mode colour --count 08").size(), 8U);
    EXPECT_EQ(run("generate --count 00").exitCode, 2);
}

TEST_F(Cli, NoControlInANameReachesTheTerminal) {
    write("named.orime", R"({"mode": "shape", "solution": "W4", "name": "a\u009b2J\u2028b\u0085\u202e"})");
    EXPECT_THAT(run("solve named.orime").out, StartsWith("a 2J b\n\n"));
    EXPECT_THAT(run("check named.orime").out, StartsWith("ok     puzzle 1, a 2J b: par 1"));
}

TEST_F(Cli, APackWithAnUnknownModeOpensAndSaysWhatItSkipped) {
    write("new.orime", R"([{"mode": "cube"}, {"mode": "shape", "solution": "W4"}])");
    const std::string note = "new.orime: puzzle 1: skipped, since its mode is not ";
    const Outcome checked = run("check new.orime");
    EXPECT_EQ(checked.out, "ok     puzzle 2: par 1, proven\nnew.orime: 1 puzzle, none wrong\n");
    EXPECT_THAT(checked.err, StartsWith(note));
    EXPECT_EQ(checked.exitCode, 1);

    const Outcome exported = run("export new.orime -o new.svg");
    EXPECT_THAT(exported.err, StartsWith(note));
    EXPECT_EQ(exported.exitCode, 0);
    EXPECT_THAT(shell("cli export new.orime -o copy.orime && cat copy.orime").out, HasSubstr("cube"));
}

TEST_F(Cli, GeneratedPuzzlesDifferAndOpenByCodeAndAsAFile) {
    for (const std::string mode : {"shape", "Color"}) {
        const std::string call = "generate --par 2 --seed 5 --count 3 --mode " + mode;
        const std::vector<Json> puzzles = objects(call);
        EXPECT_EQ(std::set(puzzles.begin(), puzzles.end()).size(), 3U);
        EXPECT_EQ(objects(call), puzzles);
        for (const Json& puzzle : puzzles) {
            EXPECT_EQ(puzzle["par"], 2);
            EXPECT_EQ(
                object("replay " + puzzle["code"].dump() + " --folds " + puzzle["solution"].dump())["solved"],
                true);
        }
        EXPECT_THAT(shell("cli " + call + " --json >pack && cli check pack").out,
                    HasSubstr("pack: 3 puzzles, none wrong"));
    }
}

TEST_F(Cli, AnotherSheetIsDealtAndOpensByCodeFileAndName) {
    const Json puzzle = object("generate --par 2 --seed 5 --sheet Frame");
    EXPECT_EQ(puzzle["sheet"], "frame");
    EXPECT_EQ(puzzle["version"], 2);
    write("frame.orime", puzzle.dump());
    for (const std::string& source : {puzzle["code"].dump(), std::string("frame.orime"),
                                      Json("frame: " + puzzle["solution"].get<std::string>()).dump()}) {
        EXPECT_EQ(object("solve " + source)["code"], puzzle["code"]) << source;
        EXPECT_EQ(object("replay " + source + " --folds ''")["area"], "3/4") << source;
    }
    EXPECT_EQ(object("generate --seed 5 --sheet square")["code"], object("generate --seed 5")["code"]);
}

TEST_F(Cli, ACutPuzzleTellsItsLinesItsCutAndWhatIsToKeep) {
    write("lantern.orime", R"({"mode": "cut", "solution": "W4 S4 NW0 S3", "cut": "SW4"})");
    const Json half = object("replay lantern.orime --folds W4");
    EXPECT_EQ(half["solved"], false);
    EXPECT_EQ(half["area"], "1/2");
    EXPECT_EQ(half["lines"], 6);
    EXPECT_THAT(run("replay lantern.orime --folds W5").err, HasSubstr("clash"));

    // A search may find other folds than the file's, and the cut must be the one for those.
    const Json proof = object("solve lantern.orime");
    write("proof.orime",
          Json{{"mode", "cut"}, {"solution", proof["solution"]}, {"cut", proof["cut"]}}.dump());
    EXPECT_EQ(object("replay proof.orime --folds ''")["keep"],
              object("replay lantern.orime --folds ''")["keep"]);
    EXPECT_EQ(object("solve proof.orime")["code"], proof["code"]);
    EXPECT_FALSE(object("hint lantern.orime --last")["before_keep"].empty());
    EXPECT_TRUE(object("generate --mode cut --par 2 --seed 1").contains("cut"));
    EXPECT_TRUE(object("daily --mode cut --date 2026-11-30").contains("cut"));
}

TEST_F(Cli, FreshDealsFollowTheirSeedAndDateAndDoNotRepeat) {
    const std::string call = "generate --par 2 --seed 5 --count 12";
    const std::vector<Json> puzzles = objects(call + " --fresh --date 2027-03-01");
    EXPECT_EQ(std::set(puzzles.begin(), puzzles.end()).size(), 12U);
    EXPECT_EQ(objects(call + " --fresh --date 2027-03-01"), puzzles);
    EXPECT_NE(objects(call), puzzles);
    EXPECT_THAT(shell("cli " + call + " --fresh --json >pack && cli check pack").out,
                HasSubstr("pack: 12 puzzles, none wrong"));
    EXPECT_THAT(run(call + " --fresh --gentle").err, HasSubstr("excludes"));
    EXPECT_THAT(run(call + " --date 2027-03-01").err, HasSubstr("requires --fresh"));
}

TEST_F(Cli, DailyIsTheDatesPuzzleAndItsTextKeepsTheSolutionBack) {
    const Json sunday = object("daily --date 2026-12-06 --mode colour");
    EXPECT_EQ(sunday["par"], 6);
    const std::string text = run("daily --date 2026-12-06 --mode colour").out;
    EXPECT_THAT(text, HasSubstr(sunday["code"].get<std::string>()));
    EXPECT_THAT(text, testing::Not(HasSubstr(sunday["solution"].get<std::string>())));
    EXPECT_EQ(object("daily --date 2026-12-06 --mode shape")["par"], 5);
}

TEST_F(Cli, TodayIsTheLocalDate) {
    // These zones are 26 hours apart, so their dates always differ.
    const auto today = [this](const std::string& zone) {
        return Json::parse(shell("export TZ=" + zone + "; cli daily --mode colour --json").out)["date"];
    };
    const Json west = today("WEST+12");
    EXPECT_GT(today("EAST-14"), west);
}

TEST_F(Cli, CheckNamesAWrongParAndGoesOnPastABadFile) {
    write("pack.orime", R"({"puzzles": [{"mode": "shape", "solution": "W6 W4", "par": 1},
                                        {"mode": "shape", "solution": "W6 W4", "par": 2, "name": "Half"}]})");
    const Outcome outcome = run("check pack.orime gone.orime strip.orime");
    EXPECT_EQ(outcome.exitCode, 1);
    EXPECT_EQ(outcome.err,
              "pack.orime: puzzle 2, Half: the file says par 2, but the search gives par 1, proven: W4\n"
              "gone.orime: there is no such file\n");
    EXPECT_THAT(outcome.out, HasSubstr("pack.orime: 2 puzzles, 1 wrong"));
    EXPECT_THAT(outcome.out, HasSubstr("strip.orime: 1 puzzle, none wrong"));
    EXPECT_EQ(run("check pack.orime").exitCode, 1);
}

TEST_F(Cli, RefusedInputExitsWithOneAndNamesCauseAndPlace) {
    write("pack.orime", R"({"puzzles": []})");
    write("huge.orime", std::string(5'000'000, ' '));
    const std::vector<std::pair<std::string, std::string>> cases{
        {"replay W4 --folds 'W4 W9'", "fold 2, W9: misses-paper: "},
        {"replay strip.orime --folds NE2", "fold 1, NE2: diagonal: "},
        {"hint strip.orime --folds 'W4 W1'", "fold 2, W1: overhangs: "},
        {"hint W4 --folds W4", "already solved"},
        {"solve 'W4 W9'", "fold 2, W9: misses-paper: "},
        {"solve house", "not a file, a share code or a fold sequence: fold 1, house: "},
        {"solve ''", "the puzzle starts solved"},
        {"solve ORM1-04QH-M56H-PQV3", "the share code has a typo"},
        {"solve ormolu.orime", "ormolu.orime: there is no such file"},
        {"solve .", ".: this is a folder"},
        {"solve pack.orime", "pack.orime: this is a pack"},
        {"solve huge.orime", "huge.orime: the file is too large"},
        {"daily --date 2027-02-29", "there is no such date"},
    };
    for (const auto& [arguments, message] : cases) {
        const Outcome outcome = run(arguments);
        EXPECT_EQ(outcome.exitCode, 1) << arguments;
        EXPECT_EQ(outcome.out, "") << arguments;
        EXPECT_THAT(outcome.err, StartsWith(message));
    }
}

TEST_F(Cli, AWrongCallExitsWithTwo) {
    for (const char* arguments :
         {"", "fold", "solve", "solve W4 S4", "replay W4", "check", "generate --par 7",
          "generate --mode cube", "generate --sheet disc", "generate --sheet frame --mode tone",
          "generate --count 0", "generate --seed -1", "generate --seed 18446744073709551616",
          "solve W4 --seconds nan"}) {
        const Outcome outcome = run(arguments);
        EXPECT_EQ(outcome.exitCode, 2) << arguments;
        EXPECT_NE(outcome.err, "") << arguments;
    }
}

TEST_F(Cli, ShowsItsVersionAndHelp) {
    EXPECT_EQ(run("--version").out, "orime-cli " ORIME_VERSION "\n");
    EXPECT_EQ(run("generate --help").exitCode, 0);
}

TEST_F(Cli, FailsIfItsOutputIsLost) {
    const Outcome outcome = run("solve W4 >&-");
    EXPECT_EQ(outcome.exitCode, 1);
    EXPECT_EQ(outcome.err, "cannot write to standard output\n");
}

TEST_F(Cli, ShowsProgressOnATerminalAlone) {
    const std::string slowCheck = "(sleep 2; cat strip.orime) | cli check /dev/stdin";
    EXPECT_EQ(shell(slowCheck).err, "");

    const int terminal = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK);
    ASSERT_TRUE(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0);
    EXPECT_EQ(shell(slowCheck + " 2>" + ptsname(terminal)).exitCode, 0);
    std::string shown(4096, '\0');
    shown.resize(std::max<ssize_t>(::read(terminal, shown.data(), shown.size()), 0));
    close(terminal);
    EXPECT_THAT(shown, StartsWith("Reading... "));
    EXPECT_THAT(shown, testing::EndsWith(" \r"));
}

} // namespace
} // namespace orime::test
