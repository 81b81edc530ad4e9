#include "app/ui/board/description.h"

#include <gmock/gmock.h>

#include "app/ui/board/narration.h"
#include "generator/content/levels.h"
#include "generator/formats/puzzle_file.h"
#include "generator/modes/registry.h"
#include "geometry/sheet.h"

namespace orime {
namespace {

std::string targetInWords(const std::string& puzzle) {
    const GoalPtr goal = openPuzzle(puzzle).goal;
    return Description::of(goal->figure(), goal->mode()).toStdString();
}

std::string firstDifferenceOf(const Puzzle& puzzle) {
    const GoalPtr goal = puzzle.goal;
    return Description::ofDifference(goal->start()->figure(), goal->figure(), goal->mode()).toStdString();
}

TEST(Describing, AShapeIsAPlainFigureWithPartsCutAway) {
    EXPECT_EQ(targetInWords("W4"), "a rectangle, from 0 to 4 across and 0 to 8 up.");
    EXPECT_EQ(targetInWords("SW8"),
              "a triangle that points to the bottom left, from 0 to 8 across and 0 to 8 up.");
    EXPECT_EQ(targetInWords("SW12 SE-4 NE4 NW4"), "a diamond, from 0 to 8 across and 0 to 8 up.");
    EXPECT_EQ(targetInWords("SW12 SE-5"),
              "a square, from 0 to 8 across and 0 to 8 up. Corners cut off: top left by 3, top right by 4.");
    EXPECT_THAT(targetInWords("SW10 N2"),
                testing::HasSubstr("Notched out: a slanted band, from 2 to 8 across and 4 to 8 up."));
}

TEST(Describing, APatternIsWhatIsToLoseAndTheLinesOnWhichItMeetsTheRest) {
    const Puzzle window = parsePuzzle(
        R"({"mode": "cut", "target": [[[0, 0], [8, 0], [8, 8], [0, 8]], [[2, 3], [6, 3], [6, 5], [2, 5]]]})");
    EXPECT_EQ(Description::of(window.goal->start()->figure(), Mode::Cut).toStdString(),
              "a square, from 0 to 8 across and 0 to 8 up. To lose: a rectangle, from 2 to 6 across and 3 to "
              "5 up.");
    EXPECT_EQ(firstDifferenceOf(window),
              "The two kinds of paper meet on these lines. Upright: 2, 6. Level: 3, 5.");
}

TEST(Describing, AHoleIsToldFromANotch) {
    EXPECT_EQ(targetInWords("frame: W7"),
              "a rectangle, from 0 to 7 across and 0 to 8 up. Open inside: a square, "
              "from 2 to 6 across and 2 to 6 up.");
    EXPECT_THAT(targetInWords("corner: W7"), testing::AllOf(testing::HasSubstr("Notched out"),
                                                            testing::Not(testing::HasSubstr("Open inside"))));
}

TEST(Describing, PartsThatLieApartAreNamedOneByOne) {
    const Lattice square = Sheet::square().region();
    const Lattice sides = square & (Lattice::keptBy({Direction::W, 2}) | Lattice::keptBy({Direction::E, 7}));
    EXPECT_EQ(
        Description::ofOutline(sides).toStdString(),
        "a rectangle, from 0 to 2 across and 0 to 8 up; a rectangle, from 7 to 8 across and 0 to 8 up.");
}

TEST(Describing, NoPromptSpeaksOfFoldingWhileTheCutIsChosen) {
    using enum Cue::Stage;
    const Scene scene{.overlay = {.isCutting = true}};
    for (const Cue::Stage stage : {Idle, Drawing, Choosing, Keys}) {
        EXPECT_THAT(Narration::prompt(stage, scene).toStdString(),
                    testing::Not(testing::ContainsRegex("fold|crease")));
    }
}

TEST(Describing, TheSmallerToneIsNamed) {
    EXPECT_EQ(targetInWords("W6b"), "a rectangle, from 0 to 6 across and 0 to 8 up. Only the front shows.");
    EXPECT_THAT(targetInWords("W6b S6"),
                testing::EndsWith("The back shows in a rectangle, from 0 to 4 across and 4 to 6 up."));
}

TEST(Describing, TheDifferenceNamesWhatIsMissingTooMuchOrWrong) {
    EXPECT_EQ(firstDifferenceOf(openPuzzle("E6")),
              "Missing: a rectangle, from 8 to 12 across and 0 to 8 up. Too much: a rectangle, from 0 to 6 "
              "across and 0 to 8 up.");
    EXPECT_THAT(firstDifferenceOf(openPuzzle("W6b S6")),
                testing::EndsWith("Wrong face: a rectangle, from 0 to 4 across and 4 to 6 up."));
    EXPECT_EQ(
        firstDifferenceOf(parsePuzzle(R"({"mode": "colour", "sheet": ["AB", "CD"], "target": ["B", "D"]})")),
        "The paper is 2 wide and 2 high, and the target 1 wide and 2 high.");
}

TEST(Describing, ACellTellsHowMuchOfItEachFaceTakes) {
    const GoalPtr goal = openPuzzle("SW12b W7").goal;
    const Scene scene{.handling = Handling::of(Mode::Tone), .paper = goal->start()->figure()};
    const auto cell = [&](Point corner) {
        return Description::ofCell({corner, corner + Point{1, 1}}, scene, goal->figure()).toStdString();
    };
    EXPECT_EQ(cell({4, 7}), "4 across, 7 up. Paper: front whole. Target: front half at the bottom left.");
    EXPECT_EQ(cell({6, 0}), "6 across, 0 up. Paper: front whole. Target: back whole.");
    EXPECT_EQ(cell({8, 0}), "8 across, 0 up. Empty.");
}

TEST(Describing, EveryLevelOnTheGuideTakesFewWords) {
    for (const Mode mode : {Mode::Shape, Mode::Tone}) {
        for (const auto& chapter : chaptersOf(mode)) {
            for (const Puzzle& level : chapter.puzzles) {
                const QString words = Description::of(level.goal->figure(), mode);
                EXPECT_LE(words.count(u' '), traitsOf(mode).foldsBehind ? 160 : 100) << words.toStdString();
            }
        }
    }
}

} // namespace
} // namespace orime
