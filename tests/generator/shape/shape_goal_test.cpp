#include "generator/modes/shape/shape_goal.h"

#include <gmock/gmock.h>

#include "generator/puzzle/puzzle.h"
#include "geometry/input_error.h"
#include "geometry/notation.h"
#include "geometry/symmetry.h"
#include "tests/support/vectors.h"

namespace orime {
namespace {

using nlohmann::json;

GoalPtr goalOf(const std::string& folds) {
    return shapeGoalOf(parseFolds(folds));
}

PositionPtr played(const std::string& target, const std::string& folds) {
    return replay(*goalOf(target), parseFolds(folds));
}

GoalPtr decoded(const std::string& rings) {
    return decodeShapeGoal({{"target", json::parse(rings)}});
}

TEST(ShapeGoal, PassesTheReplayVectorsAndSurvivesEncoding) {
    for (const auto& known : test::readVectors("shape_replay.jsonl")) {
        SCOPED_TRACE(known.dump());
        const PositionPtr position = played(known["target"], known["folds"]);
        const json report = position->report();
        for (const char* field : {"solved", "area", "front", "iou", "percent"}) {
            EXPECT_EQ(report.at(field), known[field]);
        }
        EXPECT_EQ(position->solved(), known["solved"]);
        EXPECT_EQ(position->progress().percent, known["percent"].get<int>());

        const json encoded = goalOf(known["folds"])->encode();
        EXPECT_EQ(decodeShapeGoal(json::parse(encoded.dump()))->encode().dump(), encoded.dump());
    }
}

TEST(ShapeGoal, EncodesTrueCornersInOneOrder) {
    const std::string house = R"({"mode":"shape","target":[[[0,0],[8,0],[8,4],[4,8],[0,4]]]})";
    EXPECT_EQ(goalOf("SW12 SE-4")->encode().dump(), house);
    EXPECT_EQ(goalOf("SW14 SE-4 SW12")->encode().dump(), house);
    EXPECT_EQ(decoded("[[[4,8],[8,4],[8,0],[3.0,0],[0,0],[0,4]]]")->encode().dump(), house);
    EXPECT_EQ(goalOf("SE0 SW9")->encode()["target"].dump(), "[[[0,0],[8,0],[8,1],[4.5,4.5]]]");
}

TEST(ShapeGoal, RefusesRingsThatAreNoPaper) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"7", "expected a list of rings"},
        {"[]", "is empty"},
        {"[[[0,0],[1,0]]]", "ring 1: expected a list of three"},
        {R"([[[0,0],[1,0],[1,"1"]]])", "ring 1, corner 3: expected two numbers"},
        {"[[[0,0],[1e99,0],[1,1]]]", "corner 2: lies outside the board"},
        {"[[[0,0],[0.5,0],[1,1]]]", "corner 2: is not a crossing"},
        {"[[[0,0],[2,0],[2,1]]]", "corner 3: the edge from it leaves the guide"},
        {"[[[0.5,0.5],[2.5,0.5],[1.5,1.5]]]", "corner 1: the edge from it leaves the guide"},
        {"[[[0,0],[9,0],[9,9],[0,9]]]", "larger than the sheet"},
        {"[[[0,0],[1,0],[1,1]],[[1,1],[2,1],[2,2]]]", "not all of one piece"},
        {json::array({std::vector(1000, std::array{0, 0})}).dump(), "more than 768 corners"},
    };
    for (const auto& bad : cases) {
        EXPECT_THAT([&bad] { decoded(bad.first); },
                    testing::ThrowsMessage<InputError>(testing::HasSubstr(bad.second)));
    }
    EXPECT_THROW(decodeShapeGoal(json::array()), InputError);
}

TEST(ShapeGoal, SaysWhatStandsInTheWay) {
    EXPECT_EQ(played("W4", "W6")->progress().obstacle, Obstacle::None);
    EXPECT_EQ(played("W4", "W4")->progress().obstacle, Obstacle::None);
    EXPECT_EQ(played("W4", "E4")->progress().obstacle, Obstacle::WrongPlace);
    EXPECT_EQ(played("W4", "S4")->progress().obstacle, Obstacle::WrongPlace);
    EXPECT_EQ(played("W4", "SE0")->progress().obstacle, Obstacle::TooLittlePaper);
    EXPECT_EQ(played("W4", "W4 S7")->progress().obstacle, Obstacle::TooLittlePaper);
}

TEST(ShapeGoal, LikenessIgnoresPlaceAndTurnAlone) {
    const Folds folds = parseFolds("NE5 S6 W5");
    for (const Symmetry symmetry : kSymmetries) {
        EXPECT_EQ(shapeGoalOf(symmetry.apply(folds))->likeness(), shapeGoalOf(folds)->likeness());
    }
    EXPECT_EQ(goalOf("W4")->likeness(), goalOf("N2 S6")->likeness());
    EXPECT_NE(goalOf("W4")->likeness(), goalOf("W5")->likeness());
}

} // namespace
} // namespace orime
