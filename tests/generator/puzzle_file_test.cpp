#include "generator/formats/puzzle_file.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "generator/content/deal.h"
#include "generator/modes/shape/shape_goal.h"
#include "geometry/input_error.h"
#include "geometry/notation.h"
#include "tests/support/folds.h"

namespace orime {
namespace {

using Json = nlohmann::json;
using testing::StartsWith;
using testing::ThrowsMessage;

const std::string kHouse =
    R"({"version": 1, "mode": "shape", "name": "Häuschen 🏠", "solution": "SW12 SE-4"})";
const std::string kStrip =
    R"({"version": 1, "mode": "colour", "sheet": ["ABCDE"], "target": ["AED"], "solution": "W3"})";

std::string bytesOf(std::u16string_view text, bool bigEndian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(bigEndian ? unit >> 8 : unit);
        bytes += static_cast<char>(bigEndian ? unit : unit >> 8);
    }
    return bytes;
}

/// The strip with some fields changed.
std::string stripWith(const std::string& fields) {
    Json strip = Json::parse(kStrip);
    strip.update(Json::parse("{" + fields + "}"));
    return strip.dump();
}

void expectRefused(const std::string& bytes, const std::string& message) {
    EXPECT_THAT([&] { parsePack(bytes); }, ThrowsMessage<InputError>(StartsWith(message)));
}

TEST(PuzzleFile, APackOfShapeAndColourSurvivesARoundTrip) {
    Random random(1);
    Pack pack{"A \"pack\" <b>", {}};
    for (int i = 0; i < 60; ++i) {
        const Folds folds = test::randomFolds(random, 1 + i % 8);
        pack.puzzles.push_back({shapeGoalOf(folds), folds, std::nullopt, "Shape " + std::to_string(i)});
        pack.puzzles.push_back(deal({Mode::Colour, 1 + i % kMaxDealtPar}, random).value());
    }
    const Pack read = parsePack(toJson(pack).dump());
    EXPECT_EQ(read.name, pack.name);
    EXPECT_TRUE(std::ranges::equal(read.puzzles, pack.puzzles, [](const Puzzle& a, const Puzzle& b) {
        return keyOf(*a.goal) == keyOf(*b.goal) && a.solution == b.solution && a.par == b.par &&
               a.name == b.name;
    }));
}

TEST(PuzzleFile, UntidyTextGivesTheCleanResult) {
    const std::u16string wide =
        u"\ufeff{\"mode\": \"shape\", \"name\": \"Häuschen 🏠\", \"solution\": \"SW12 SE-4\"}";
    for (
        const std::string& bytes : {
            kHouse,
            "\ufeff\r\n" + kHouse + "\r\n",
            bytesOf(wide, true),
            bytesOf(wide, false),
            bytesOf(wide.substr(1), true),
            bytesOf(wide.substr(1), false),
            std::string(
                R"({"Mode": " SHAPE", "NAME": "Häuschen\n🏠 ", "solution": "sw12;\r\nse −4", "par": null})"),
            std::string(
                R"({"version": "1", "mode": "shape", "name": "Häuschen 🏠", "solution": "SW12,SE–4", "x": ["}\""]})"),
        }) {
        EXPECT_EQ(toJson(parsePuzzle(bytes)), Json::parse(kHouse)) << bytes;
    }
    for (const char* fields :
         {R"("mode": "Color")", R"("sheet": ["a b c d e"])", R"("solution": null)", R"("version": 1.0)"}) {
        EXPECT_EQ(toJson(parsePuzzle(stripWith(fields))), Json::parse(kStrip)) << fields;
    }
}

TEST(PuzzleFile, OnePuzzleJsonLinesAndABareListAreAllPacks) {
    EXPECT_EQ(parsePack(kHouse).name, "Häuschen 🏠");
    EXPECT_EQ(parsePack(kHouse).puzzles.size(), 1U);
    EXPECT_EQ(parsePack(kHouse + "\n" + kStrip + "\n").puzzles.size(), 2U);
    EXPECT_EQ(parsePack("[" + kHouse + "," + kStrip + "]").puzzles.size(), 2U);
    EXPECT_EQ(parsePack(R"({"name": "A pack", "puzzles": []})").puzzles.size(), 0U);
    EXPECT_THAT([] { parsePuzzle(R"({"puzzles": []})"); },
                ThrowsMessage<InputError>(StartsWith("this is a pack")));
}

TEST(PuzzleFile, EachFaultOfAPuzzleHasItsOwnMessage) {
    expectRefused(stripWith(R"("version": 3)"), "made by a newer version");
    expectRefused(stripWith(R"("mode": null)"), "a puzzle needs a \"mode\"");
    expectRefused(stripWith(R"("mode": "cube")"), "unknown mode");
    expectRefused(stripWith(R"("par": 1.5)"), "\"par\" must be a whole number");
    expectRefused(stripWith(R"("name": 7)"), "\"name\" must be text");
    expectRefused(stripWith(R"("sheet": "ABCDE")"), "a colour puzzle needs \"sheet\"");
    expectRefused(stripWith(R"("sheet": ["ABCDE", "AB"])"), "sheet: ragged rows");
    expectRefused(stripWith(R"("sheet": ["ABCDEABCDEABC"])"), "sheet: too large");
    expectRefused(stripWith(R"("target": ["AXD"])"), "target: row 1, cell 2: unknown colour 'X'");
    expectRefused(stripWith(R"("target": ["HHH"], "solution": null)"), "the target has no solution");
    expectRefused(stripWith(R"("target": ["ABCDE"], "solution": "")"), "the puzzle starts solved");
    expectRefused(stripWith(R"("solution": "E2")"), "the solution misses its target");
    expectRefused(stripWith(R"("solution": "W2")"), "fold 1, W2: overhangs");
    expectRefused(stripWith(R"("solution": "W3 Q1")"), "solution: fold 2, Q1");
    expectRefused(R"({"mode": "shape"})", "a shape puzzle needs a \"solution\"");
    expectRefused(R"({"mode": "shape", "solution": " "})", "the puzzle starts solved");
    expectRefused(R"({"puzzles": [)" + kHouse + R"(, {"mode": "shape", "solution": "W4 W9"}]})",
                  "puzzle 2: fold 2, W9: misses-paper");
    expectRefused(R"({"puzzles": [7]})", "puzzle 1: a puzzle is an object");
    expectRefused(R"({"puzzles": 7})", "\"puzzles\" must be a list");
}

TEST(PuzzleFile, BrokenTextIsRefusedWithItsPlace) {
    expectRefused(" \n", "the file is empty");
    expectRefused("\x89PNG", "line 1, column 1: not a puzzle file");
    expectRefused("{\n  \"mode\": \"shape\",\n}", "line 3, column 1: not valid JSON: remove the comma");
    expectRefused("{\"sheet\": [\"AB\",]}", "line 1, column 17: not valid JSON: remove the comma");
    expectRefused("{\"name\": \"caf\xe9\"}", "line 1, column 15: the text is not UTF-8");
    expectRefused(R"({"par": 1e999})", "line 1, column 1: what starts here holds a number that is too large");
    expectRefused(kStrip + "\nthanks", "line 2, column 1: stray text");
    for (std::size_t length = 0; length < kHouse.size(); ++length) {
        EXPECT_THROW(parsePack(kHouse.substr(0, length)), InputError) << length;
    }
}

TEST(PuzzleFile, TheCauseOfBrokenJsonIsToldFromTheText) {
    expectRefused(R"({"name": "Hou)", "line 1, column 14: not valid JSON: it ends before");
    expectRefused(R"({"name": “House”})", "line 1, column 10: not valid JSON: look for a missing or stray");
    expectRefused(kHouse + "\n{\"a\" 1}", "line 2, column 6: not valid JSON: look for a missing or stray");
    expectRefused(R"({"a": "UTF-8 - x)"
                  "\t\"}",
                  "line 1, column 17: not valid JSON: look for");
}

TEST(PuzzleFile, NestingIsBoundedInEveryValueAndNotInsideText) {
    const auto nested = [](std::size_t depth) {
        return stripWith(R"("x": )" + std::string(depth - 1, '[') + std::string(depth - 1, ']'));
    };
    EXPECT_EQ(parsePack(nested(32) + nested(32)).puzzles.size(), 2U);
    EXPECT_THAT([&] { parsePack(kHouse + nested(33)); },
                ThrowsMessage<InputError>(testing::HasSubstr("nested too deeply")));
    EXPECT_EQ(parsePack(stripWith(R"("name": ")" + std::string(99, '[') + '"')).name, std::string(99, '['));
}

TEST(PuzzleFile, PuzzlesOfAnUnknownModeAreSkippedAndWrittenBackWhereTheyWere) {
    const Json file = Json::parse(R"({"version": 1, "name": "Mixed", "puzzles": [
        {"mode": "cube", "solution": "W6b", "Faces": [1, null]}, {"mode": "shape", "solution": "W4"},
        {"mode": "knot"}, {"mode": "shape", "solution": "S4"}, {"mode": "cube"}]})");
    Pack pack = parsePack(file.dump());
    EXPECT_EQ(pack.puzzles.size(), 2U);
    EXPECT_EQ(pack.carried.size(), 3U);
    EXPECT_EQ(Json::parse(puzzleFileOf(pack)), file);

    // Even what would else be written as the file of one puzzle.
    pack.puzzles.pop_back();
    pack.name.clear();
    EXPECT_EQ(parsePack(puzzleFileOf(pack)).carried.size(), 3U);
    pack.puzzles.clear();
    EXPECT_EQ(parsePack(puzzleFileOf(pack)).carried.size(), 3U);

    expectRefused(R"([{"mode": "cube"}, {"mode": "shape", "solution": "W9"}])", "puzzle 2: fold 1, W9");
}

TEST(PuzzleFile, NoControlSeparatorOrDirectionMarkGetsOutOfAName) {
    const Pack pack = parsePack(R"({"name": "\u202ePar\u20282\u2029", "puzzles": [
        {"mode": "shape", "solution": "W4", "name": "a\u0085b\u009bc\u2066d \ud83d\udc69\u200d\ud83c\udf73 בית"}]})");
    EXPECT_EQ(pack.name, "Par 2");
    EXPECT_EQ(pack.puzzles.at(0).name, "a b cd 👩\u200d🍳 בית");
}

TEST(PuzzleFile, InputPastALimitIsRefusedByName) {
    EXPECT_NO_THROW(parsePack(kHouse + std::string(kMaxPuzzleFileBytes - kHouse.size(), ' ')));
    expectRefused(std::string(kMaxPuzzleFileBytes + 1, ' '), "the file is too large: the limit is 4 MiB");
    expectRefused(std::string(1'000'000, '['), "line 1, column 33: nested too deeply");
    expectRefused(stripWith(R"("solution": ")" + toString(Folds(33)) + '"'),
                  "solution: too many folds: the limit is 32");
    expectRefused(stripWith(R"("name": ")" + std::string(401, 'n') + '"'), "the name is too long");
}

} // namespace
} // namespace orime
