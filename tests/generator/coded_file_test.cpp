#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "generator/formats/puzzle_file.h"
#include "generator/formats/share_code.h"
#include "geometry/input_error.h"
#include "geometry/notation.h"

namespace orime {
namespace {

constexpr auto kHomework =
    R"({"version": 2, "name": "Homework", "puzzles": [{"code": "ORM1-04QH-M56H-PQV2", "name": "House"}]})";

void expectFileRefused(const std::string& file, const std::string& cause) {
    EXPECT_THAT([&] { parsePack(file); }, testing::ThrowsMessage<InputError>(testing::HasSubstr(cause)));
}

TEST(CodedFiles, ACodeStandsForAPuzzleAndIsWrittenBackAsOne) {
    const Pack pack = parsePack(kHomework);
    EXPECT_EQ(pack.puzzles.at(0).solution, parseFolds("SW12 SE-4"));
    EXPECT_EQ(nlohmann::json::parse(puzzleFileOf(pack)), nlohmann::json::parse(kHomework));

    const auto* one = R"({"version": 2, "code": "ORM1-04QH-M56H-PQV2"})";
    EXPECT_EQ(nlohmann::json::parse(puzzleFileOf(parsePack(one))), nlohmann::json::parse(one));
    expectFileRefused(R"([{"code": "ORM1-04QH-M56H-PQV3"}])", "puzzle 1: the share code has a typo");
}

TEST(CodedFiles, EveryOtherFileIsWrittenAsVersionOne) {
    const Pack pack = parsePack(R"({"version": 2, "puzzles": [
        {"mode": "shape", "sheet": "Square", "solution": "W4", "code": "of some other kind"},
        {"mode": "colour", "sheet": ["ABCDE"], "target": ["AED"]}]})");
    EXPECT_EQ(toJson(pack).at("version"), 1);
    EXPECT_EQ(toJson(pack).at("puzzles").at(0), nlohmann::json({{"mode", "shape"}, {"solution", "W4"}}));
    EXPECT_EQ(toJson(pack.puzzles.at(1)).at("version"), 1);
}

TEST(CodedFiles, APackWithoutAnswersLosesTheFoldsOfUnknownModesToo) {
    const Pack pack =
        parsePack(R"([{"mode": "later", "solution": "N3"}, {"mode": "tone", "solution": "W6b"}])");
    EXPECT_EQ(toJson(withoutAnswers(pack)).at("puzzles"),
              nlohmann::json::array({{{"code", shareCodeOf(pack.puzzles.at(0))}}}));
}

TEST(CodedFiles, ASheetThatTheModeLacksIsRefused) {
    expectFileRefused(R"({"version": 2, "mode": "tone", "sheet": "frame", "solution": "W6b"})",
                      R"(a tone puzzle cannot start from the sheet "frame")");
    expectFileRefused(R"([{"mode": "shape", "sheet": "disc", "solution": "W4"}])", "unknown sheet");
    expectFileRefused(R"({"mode": "shape", "sheet": ["AB"], "solution": "W4"})", R"("sheet" must be text)");
}

TEST(CodedFiles, JoinedEntriesMakeTheSameFile) {
    const Pack pack = parsePack(R"({"name": "\"A\"", "puzzles": [
        {"mode": "shape", "solution": "W4"}, {"mode": "later"}, {"mode": "tone", "solution": "W6b"}]})");
    const std::string first = fileEntryOf(pack.puzzles.at(0), false);
    const std::string last = fileEntryOf(pack.puzzles.at(1), false);
    EXPECT_EQ(puzzleFileOf(pack.name, {first, last}, pack.carried),
              R"({"name":"\"A\"","puzzles":[{"mode":"shape","solution":"W4"},{"mode":"later"},)"
              R"({"mode":"tone","solution":"W6b"}],"version":1})"
              "\n");
}

TEST(CodedFiles, AFloodOfBracketsIsRefusedBeforeItIsParsed) {
    for (const std::string_view unit : {"{}", "[]", "{},"}) {
        std::string flood = unit.ends_with(',') ? "[" : "";
        while (flood.size() < 4'000'000) {
            flood += unit;
        }
        expectFileRefused(flood, "too many objects");
    }
    const std::string name(100, '[');
    EXPECT_EQ(parsePack(R"({"puzzles": [], "name": "\")" + name + R"("})").name, '"' + name);
}

} // namespace
} // namespace orime
