#include "generator/modes/tone/tone_goal.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "generator/formats/puzzle_file.h"
#include "generator/formats/share_code.h"
#include "generator/modes/registry.h"
#include "geometry/input_error.h"
#include "geometry/notation.h"
#include "geometry/symmetry.h"
#include "tests/support/tone_folds.h"
#include "tests/support/vectors.h"

namespace orime {
namespace {

using nlohmann::json;
using testing::StartsWith;
using testing::ThrowsMessage;

GoalPtr pictureGoal(const std::string& folds) {
    return toneGoalOf(parseFolds(folds));
}

PositionPtr playedFor(const std::string& target, const std::string& folds) {
    return replay(*pictureGoal(target), parseFolds(folds));
}

TEST(ToneGoal, PassesTheReplayVectorsAndSurvivesEncoding) {
    for (const auto& known : test::readVectors("tone_replay.jsonl")) {
        SCOPED_TRACE(known.dump());
        const PositionPtr position = playedFor(known["target"], known["folds"]);
        json expected = known;
        expected.erase("target");
        expected.erase("folds");
        EXPECT_EQ(position->report(), expected);
        EXPECT_EQ(position->solved(), known["solved"]);
        EXPECT_EQ(position->progress().percent, known["percent"].get<int>());

        const GoalPtr made = pictureGoal(known["folds"]);
        EXPECT_EQ(decodeGoal(json::parse(made->encode().dump()))->figure(), made->figure());
    }
}

// Saved results hang on this form, and on the start of what sha256sum gives for it.
TEST(ToneGoal, ItsFormAndKeyNeverChangeAndGiveNoCreaseAway) {
    EXPECT_EQ(pictureGoal("W6")->encode().dump(),
              R"({"front":[[[0,0],[4,0],[4,8],[0,8]]],"mode":"tone","target":[[[0,0],[6,0],[6,8],[0,8]]]})");
    EXPECT_EQ(keyOf(*pictureGoal("W6")), "ea63aef6ec6e63cf029a7c8dbac2dd93");
    EXPECT_EQ(pictureGoal("W4")->encode()["front"], json::array());
    EXPECT_EQ(pictureGoal("W7b W6b")->encode(), pictureGoal("W6b")->encode());
}

TEST(ToneGoal, ABadEncodingIsRefusedByItsField) {
    const std::vector<std::pair<json, std::string>> cases{
        {nullptr, "front: expected a list of rings"},
        {json::parse("[[[0,0],[1,0]]]"), "front, ring 1: "},
        {json::parse("[[[0,0],[8,0],[8,8]]]"), "front: does not lie inside the outline"},
    };
    json encoded = pictureGoal("W6")->encode();
    for (const auto& wrong : cases) {
        encoded["front"] = wrong.first;
        EXPECT_THAT([&] { decodeGoal(encoded); }, ThrowsMessage<InputError>(StartsWith(wrong.second)));
    }
    encoded.erase("front");
    EXPECT_THAT([&] { decodeGoal(encoded); }, ThrowsMessage<InputError>(StartsWith("front: is missing")));
}

TEST(ToneGoal, NamesWhatStandsInTheWay) {
    EXPECT_EQ(playedFor("W6", "W7")->progress().obstacle, Obstacle::None);
    EXPECT_EQ(playedFor("W6", "W6")->progress().obstacle, Obstacle::None);
    EXPECT_EQ(playedFor("W6", "W6b")->progress().obstacle, Obstacle::WrongFace);
    EXPECT_EQ(playedFor("W6", "S6")->progress().obstacle, Obstacle::WrongPlace);
    EXPECT_EQ(playedFor("W6", "W5")->progress().obstacle, Obstacle::TooLittlePaper);
}

TEST(ToneGoal, LikenessIgnoresTurnAndPlaceButNotFaces) {
    Random random(1);
    for (int i = 0; i < 50; ++i) {
        const Folds folds = test::randomToneFolds(random, 1 + i % 6);
        for (const Symmetry symmetry : kSymmetries) {
            EXPECT_EQ(toneGoalOf(symmetry.apply(folds))->likeness(), toneGoalOf(folds)->likeness());
        }
    }
    EXPECT_EQ(pictureGoal("E1b W7b")->likeness(), pictureGoal("W6b")->likeness());
    EXPECT_NE(pictureGoal("W6")->likeness(), pictureGoal("W6b")->likeness());
    EXPECT_NE(pictureGoal("W4")->likeness(), pictureGoal("W4b")->likeness());
}

TEST(FoldBehind, TheOtherModesRefuseItBeforeAnythingElse) {
    const Puzzle strip = parsePuzzle(R"({"mode": "colour", "sheet": ["ABCDE"], "target": ["AED"]})");
    for (const Puzzle& puzzle : {openPuzzle("W4"), strip}) {
        for (const Fold fold : parseFolds("W3b W9b NE1b W1b")) {
            EXPECT_EQ(puzzle.goal->start()->refusal(fold), Refusal::Behind) << toString(fold);
        }
    }
    EXPECT_THAT([] { parsePuzzle(R"({"mode": "shape", "solution": "W4 S9b"})"); },
                ThrowsMessage<InputError>(StartsWith("fold 2, S9b: behind")));
    EXPECT_EQ(legalFolds(*pictureGoal("W6")->start()).size(),
              2 * legalFolds(*openPuzzle("W6").goal->start()).size());
}

TEST(ToneFile, UntidyTextGivesTheCleanResult) {
    const json clean = json::parse(R"({"version": 1, "mode": "tone", "solution": "SW12 W6b"})");
    for (const char* mode : {"tone", "Two-Tone", " two tone ", "TWOTONE"}) {
        EXPECT_EQ(toJson(parsePuzzle(json{{"mode", mode}, {"solution", "sw12; w6 B"}}.dump())), clean)
            << mode;
    }
    EXPECT_EQ(toJson(openPuzzle("SW12 W6b")), clean);
    EXPECT_EQ(openPuzzle("SW12 W6").goal->mode(), Mode::Shape);
}

TEST(ToneFile, EachFaultHasItsOwnMessage) {
    const std::vector<std::pair<json, std::string>> cases{
        {nullptr, R"(a two-tone puzzle needs a "solution")"},
        {" ", "the puzzle starts solved"},
        {"W4b W9b", "fold 2, W9b: misses-paper"},
    };
    for (const auto& wrong : cases) {
        const std::string file = json{{"mode", "tone"}, {"solution", wrong.first}}.dump();
        EXPECT_THAT([&] { parsePuzzle(file); }, ThrowsMessage<InputError>(StartsWith(wrong.second)));
    }
}

TEST(ToneFile, PuzzlesSurviveFilesAndShareCodes) {
    EXPECT_EQ(shareCodeOf(openPuzzle("SW12 W6b")), "ORM1-047H-M2WS-PTTD");
    Random random(2);
    for (int i = 0; i < 60; ++i) {
        const Folds folds = test::randomToneFolds(random, 1 + i % 12);
        const Puzzle puzzle{toneGoalOf(folds), folds};
        for (const Puzzle& read : {parsePuzzle(toJson(puzzle).dump()), parseShareCode(shareCodeOf(puzzle))}) {
            EXPECT_EQ(read.solution, folds);
            EXPECT_EQ(keyOf(*read.goal), keyOf(*puzzle.goal));
        }
    }
}

} // namespace
} // namespace orime
