#include "generator/modes/cut/cut_solver.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "generator/modes/cut/cut_goal.h"
#include "generator/modes/cut/cut_moves.h"
#include "generator/modes/cut/nearest_pattern.h"
#include "generator/modes/cut/pattern_verdict.h"
#include "generator/puzzle/guide_goal.h"
#include "geometry/lattice_outline.h"
#include "geometry/notation.h"
#include "tests/generator/proof.h"
#include "tests/support/baseline_cut_solver.h"
#include "tests/support/folds.h"
#include "tests/support/vectors.h"

namespace orime {
namespace {

Lattice patternOfVector(const nlohmann::json& known) {
    return patternOf(parseFolds(known["solution"].get<std::string>()),
                     parseFolds(known["cut"].get<std::string>()).front());
}

/// Corners in eighths.
Lattice inside(Polygon ring) {
    for (Vertex& corner : ring) {
        corner = {corner.x * kVertexScale, corner.y * kVertexScale};
    }
    return latticeInside({ring});
}

int trianglesBetween(const Lattice& first, const Lattice& second) {
    return ((first - second) | (second - first)).area();
}

TEST(CutSolver, FindsTheParOfTheVectors) {
    for (const nlohmann::json& known : test::readVectors("cut_par.jsonl")) {
        const Lattice pattern = patternOfVector(known);
        const SearchResult found = shortestWay(CutLattice::flat(pattern), {});
        EXPECT_TRUE(found.proven);
        EXPECT_TRUE(test::hasItsPar({cutGoalOf(pattern), found.folds, known["par"].get<int>()})) << known;
    }
}

TEST(SlowCutSolver, ThePlainSearchConfirmsTheVectors) {
    for (const nlohmann::json& known : test::readVectors("cut_par.jsonl")) {
        // The solver's own way shows that par is enough, so only fewer folds need to be ruled out.
        EXPECT_FALSE(
            test::baselinePar(CutLattice::flat(patternOfVector(known)), known["par"].get<int>() - 1).par)
            << known;
    }
}

// Random folds take the paper to the board's edge, where one side of a crease is refused.
TEST(SlowCutSolver, AgreesWithThePlainSearchOnPaintedPaperWhereverItLies) {
    constexpr int kDepth = 4;
    Random random(1);
    int won = 0;
    for (int count = 0; count < 150; ++count) {
        CutLattice paper = CutLattice::flat(test::paintedPattern(random));
        for (int made = 0; made < 3; ++made) {
            Folds legal = paper.outline().reach().legalFolds();
            std::erase_if(legal, [&](Fold fold) { return paper.refusal(fold).has_value(); });
            paper = legal.empty() ? paper : paper.folded(random.pick(legal));
        }
        const SearchResult found = shortestWay(paper, {.maxFolds = kDepth});
        ASSERT_TRUE(found.proven);
        ASSERT_EQ(found.folds ? std::optional<int>(found.folds->size()) : std::nullopt,
                  test::baselinePar(paper, kDepth).par);
        for (const Fold fold : found.folds.value_or(Folds())) {
            ASSERT_FALSE(paper.refusal(fold));
            paper = paper.folded(fold);
        }
        ASSERT_EQ(paper.cut().has_value(), found.folds.has_value());
        won += found.folds ? 1 : 0;
    }
    EXPECT_GT(won, 30);
}

TEST(SlowCutSolver, ThePlainSearchFindsNoWayWhereTheSolverProvesThatThereIsNone) {
    Random random(2);
    for (int confirmed = 0; confirmed < 12;) {
        CutLattice paper = CutLattice::flat(test::paintedPattern(random));
        // The plain search can only exhaust small paper.
        while (paper.outline().area() > kSquareTriangles / 6 && !movesOf(paper).empty()) {
            paper = random.pick(movesOf(paper)).paper;
        }
        if (const SearchResult found = shortestWay(paper, {}); !found.folds) {
            EXPECT_TRUE(found.proven);
            EXPECT_FALSE(test::baselinePar(paper, kMaxSolutionFolds).par);
            ++confirmed;
        }
    }
}

TEST(CutSolver, OutOfTimeOrRoomOrStoppedItDoesNotKnow) {
    const CutLattice letter =
        CutLattice::flat(inside({{3, 1}, {5, 1}, {5, 5}, {7, 5}, {7, 7}, {1, 7}, {1, 5}, {3, 5}}));
    EXPECT_EQ(shortestWay(letter, {}).folds.value().size(), 7U);
    std::stop_source stopper;
    stopper.request_stop();
    for (const SearchResult& result :
         {shortestWay(letter, {.budget = std::chrono::milliseconds(0)}),
          shortestWay(letter, {.stop = stopper.get_token()}), shortestWay(letter, {}, 5)}) {
        EXPECT_FALSE(result.folds);
        EXPECT_FALSE(result.proven);
    }
}

TEST(CutSolver, AllImagesOfAPaperHaveOnePlainForm) {
    Random random(3);
    for (int count = 0; count < 100; ++count) {
        const CutLattice flat = CutLattice::flat(test::paintedPattern(random));
        for (const CutMove& move : movesOf(flat)) {
            const CutLattice form = plainFormOf(move.paper);
            const Direction across = random.pick(kDirections);
            EXPECT_EQ(plainFormOf({move.paper.keep.flipped(across), move.paper.lose.flipped(across)}), form);
            EXPECT_EQ(plainFormOf({form.keep.shifted(1, -1), form.lose.shifted(1, -1)}), form);
        }
    }
}

TEST(PatternVerdicts, SayWhyAPatternIsNoPuzzle) {
    using enum PatternVerdict::Kind;
    const Lattice square = Sheet::square().region();
    const Lattice middle = inside({{2, 2}, {6, 2}, {6, 6}, {2, 6}});
    EXPECT_EQ(verdictOn(square, {}).kind, Blank);
    EXPECT_EQ(verdictOn({}, {}).kind, Blank);
    EXPECT_EQ(verdictOn(square - inside({{3, 0}, {5, 0}, {5, 8}, {3, 8}}), {}).kind, InPieces);
    EXPECT_EQ(verdictOn(inside({{0, 0}, {8, 0}, {0, 8}}), {}).kind, NeedsNoFold);
    EXPECT_EQ(verdictOn(inside({{1, 1}, {7, 1}, {1, 7}}), {}).kind, MixesSlopes);
    EXPECT_EQ(verdictOn(middle, {.budget = std::chrono::milliseconds(0)}).kind, Unknown);
    EXPECT_EQ(verdictOn(middle, {}).puzzle.value().par, 2);
}

TEST(NearestPatterns, OneThatHasAWayIsItsOwnNearestAndAStrayTriangleIsDropped) {
    const Lattice lantern = patternOf(parseFolds("W4 S4 NW0 S3"), parseFolds("SW4").front());
    Lattice spoilt = lantern;
    spoilt.add(CutLattice::flat(lantern).lose.triangles().front());
    ASSERT_FALSE(verdictOn(spoilt, {}).puzzle);
    for (const Lattice& wanted : {lantern, spoilt}) {
        EXPECT_EQ(GuideGoal::of(*nearestCutPuzzle(wanted).value().goal).outline(), lantern);
    }
}

TEST(SlowNearestPatterns, PaintedOnesWithNoWayGetAPuzzleThatDiffersInLittle) {
    Random random(4);
    for (int count = 0; count < 8;) {
        const Lattice wanted = test::paintedPattern(random);
        if (verdictOn(wanted, {}).kind == PatternVerdict::Kind::HasNoWay) {
            ++count;
            const Puzzle nearest = nearestCutPuzzle(wanted).value();
            EXPECT_TRUE(test::hasItsPar(nearest));
            EXPECT_LE(trianglesBetween(GuideGoal::of(*nearest.goal).outline(), wanted), kSquareTriangles / 8);
        }
    }
}

} // namespace
} // namespace orime
