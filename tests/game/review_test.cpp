#include "game/review.h"

#include <set>
#include <sstream>

#include <gmock/gmock.h>

#include "generator/formats/puzzle_file.h"
#include "generator/modes/registry.h"
#include "geometry/figure/cover.h"
#include "geometry/input_error.h"
#include "geometry/notation.h"
#include "tests/support/folds.h"
#include "tests/support/searching_log.h"

namespace orime {
namespace {

using testing::ElementsAre;

std::shared_ptr<const FoldTree> treeOf(const Puzzle& puzzle, const std::string& words) {
    Moves moves;
    std::istringstream text(words);
    for (std::string word; text >> word;) {
        moves.push_back(parseMove(word));
    }
    return std::make_shared<const FoldTree>(puzzle.goal, moves);
}

/// Of the last of those folds.
Finding findingOf(const std::string& source, const std::string& folds) {
    const Puzzle puzzle = source.front() == '{' ? parsePuzzle(source) : openPuzzle(source);
    const auto tree = treeOf(puzzle, folds);
    return Reviewer(puzzle, tree).explain(tree->tries().back());
}

std::string reasonOf(const std::string& source, const std::string& folds) {
    const std::optional<Reason> reason = findingOf(source, folds).reason;
    return reason ? std::string(nameOf(reason->kind)) : "none";
}

Box boundsOf(const Lattice& region) {
    return silhouettesOf(region).bounds();
}

TEST(FoldTree, HoldsUndoneFoldsUnderTheirPaperAndAFoldMadeTwiceOnce) {
    const auto tree = treeOf(openPuzzle("W4 S4"), "undo W4 N4 undo hint undo W6 reset W4 S4");
    EXPECT_THAT(tree->tries(), ElementsAre(1, 2, 3, 1, 4));
    EXPECT_EQ(toString(tree->foldsTo(2)), "W4 N4");
    EXPECT_THAT((std::array{(*tree)[1].stayed, (*tree)[2].stayed, (*tree)[3].stayed, (*tree)[4].stayed}),
                ElementsAre(true, false, false, true));
    EXPECT_THROW(treeOf(openPuzzle("W4 S4"), "W4 W6"), InputError);
}

TEST(Review, TheSlipIsAFoldThatStayedOrElseTheFirstDetour) {
    const Puzzle puzzle = openPuzzle("W4 S4");
    const auto slipOf = [&](const std::string& moves) {
        const auto tree = treeOf(puzzle, moves);
        const std::optional<int> slip = Reviewer(puzzle, tree).slip();
        return slip ? toString(tree->foldsTo(*slip)) : "none";
    };
    EXPECT_EQ(slipOf("S4 undo W4 S4"), "none");
    EXPECT_EQ(slipOf("W4 N4 undo S6 undo S4"), "W4 N4");
    EXPECT_EQ(slipOf("W4 N4 undo S6 S4"), "W4 S6");
}

TEST(Review, ACostIsAgainstTrueParAndIsUnknownIfTheSearchIsStopped) {
    EXPECT_EQ(findingOf("W6 W4", "W6").cost, 1);

    const Puzzle puzzle = openPuzzle("NE5 W7 SW10 N4");
    const std::stop_source stopped;
    stopped.request_stop();
    const Finding finding = Reviewer(puzzle, treeOf(puzzle, "S7")).explain(1, {.stop = stopped.get_token()});
    EXPECT_FALSE(finding.cost || finding.better || finding.reason);
}

TEST(Review, EachReasonOfAnOutlineIsFoundAndPointsAtItsPlace) {
    EXPECT_EQ(reasonOf("W6 S6", "W4"), "too-little-paper");
    EXPECT_EQ(boundsOf(findingOf("W6 S6", "W4").reason.value().evidence.target), (Box{{4, 0}, {6, 6}}));
    EXPECT_EQ(reasonOf("W4 S4 SW4", "W6"), "too-much-paper");
    EXPECT_EQ(reasonOf("NW3 SE-3", "W7"), "out-of-reach");
    EXPECT_EQ(toString(findingOf("NW3 SE-3", "W7").reason.value().evidence.lines), "NE0 NE16");
    EXPECT_EQ(reasonOf("W6 S6", "W7"), "needless");
    EXPECT_EQ(reasonOf("SE-1 W6", "W6"), "too-early");
    EXPECT_EQ(reasonOf("NW2 S5", "W7"), "buried-flap");
    EXPECT_EQ(boundsOf(findingOf("NW2 S5", "W7").reason.value().evidence.target), (Box{{7, 2}, {8, 5}}));
    EXPECT_EQ(reasonOf("W6 S6b", "W6b"), "wrong-face");
    EXPECT_EQ(findingOf("W6 S6b", "W6b").better, parseFolds("W6").front());
}

TEST(Review, AGridsReasonNamesTheRowOrColumnThatIsLost) {
    const std::string rows =
        R"({"mode": "colour", "sheet": ["AB", "CA", "BC", "DD"], "target": ["CA", "AB"]})";
    EXPECT_EQ(reasonOf(rows, "S3"), "needed-row");
    EXPECT_EQ(findingOf(rows, "S3").reason.value().number, 1);
    EXPECT_EQ(boundsOf(findingOf(rows, "S3").reason.value().evidence.target), (Box{{0, 1}, {2, 2}}));
    EXPECT_EQ(reasonOf(rows, "W1"), "too-little-paper");

    const std::string strip = R"({"mode": "colour", "sheet": ["ABCDEF"], "target": ["CF"]})";
    EXPECT_EQ(reasonOf(strip, "W3"), "needed-column");
    EXPECT_EQ(reasonOf(strip, "W5"), "out-of-order");
}

TEST(Review, APatternsReasonCountsItsLines) {
    const std::string diamond = R"({"mode": "cut", "solution": "W4 S4", "cut": "NE6"})";
    EXPECT_EQ(reasonOf(diamond, "W7"), "too-many-lines");
    EXPECT_EQ(findingOf(diamond, "W7").reason.value().number, 4);
}

TEST(Review, WhereNoReasonHoldsOnlyTheCostAndABetterFoldAreGiven) {
    const Finding finding = findingOf("NE5 W7 SW10 N4", "S7");
    EXPECT_EQ(finding.cost, kMostCost);
    EXPECT_TRUE(finding.better);
    EXPECT_FALSE(finding.reason);
}

TEST(Review, AHintSaysWhatIsWrongWithTheFoldToUndoOrWhatItsFlapBecomes) {
    const Puzzle puzzle = openPuzzle("NW2 S5");
    const HintReason undo = explainHint(puzzle, parseFolds("W7 S7"), {2, parseFolds("NW2").front()});
    EXPECT_EQ(undo.against.value().kind, Reason::Kind::BuriedFlap);
    const HintReason fold = explainHint(puzzle, parseFolds("NW2"), {0, parseFolds("S5").front()});
    EXPECT_EQ(boundsOf(fold.becomes), (Box{{4, 2}, {8, 5}}));
}

int plainCostOf(const Puzzle& puzzle, const Folds& made) {
    const int leftAtPar = puzzle.par.value() - static_cast<int>(made.size());
    const std::optional<int> finish = test::plainFinish(*puzzle.goal, made, leftAtPar + 1);
    return finish ? *finish - leftAtPar : kMostCost;
}

void expectThePlainSearchToAgree(const Puzzle& puzzle, const Moves& log) {
    const auto tree = std::make_shared<const FoldTree>(puzzle.goal, log);
    Reviewer reviewer(puzzle, tree);
    std::vector<int> costs{0};
    for (int node = 1; node < tree->size(); ++node) {
        Folds made = tree->foldsTo(node);
        SCOPED_TRACE(toString(*puzzle.solution) + " after " + toString(made));
        const int before = costs[(*tree)[node].parent];
        const int cost = costs.emplace_back(plainCostOf(puzzle, made));
        const Finding finding = reviewer.explain(node);
        EXPECT_EQ(finding.cost, cost);
        EXPECT_EQ(finding.better.has_value(), cost > before);
        EXPECT_TRUE(cost > before || !finding.reason);

        // A mode's proof must not hold of paper that can be finished, even where the review would not ask.
        const auto& explainer = dynamic_cast<const Explainer&>(*(*tree)[node].paper);
        EXPECT_TRUE(cost == kMostCost || !explainer.whyNoFinish({*puzzle.par + cost - (*tree)[node].depth}));

        if (finding.better) {
            for (const Fold better : std::set{*finding.better, reviewer.judge(node).better.value()}) {
                made.back() = better;
                EXPECT_EQ(plainCostOf(puzzle, made), before);
            }
        }
    }
}

TEST(SlowReview, On500AttemptsEachCostIsThePlainSearchsAndEachBetterFoldKeepsIt) {
    constexpr std::array kPars{2, 3, 3, 4, 2, 3,
                               4, 3, 4, 3, 5}; // of a length that shares no factor with the modes'
    Random random(30);
    for (std::size_t attempt = 0; attempt < 500; ++attempt) {
        const Puzzle puzzle =
            random.pick(test::levelsOfPar(kModes[attempt % kModes.size()], kPars[attempt % kPars.size()]));
        expectThePlainSearchToAgree(puzzle, test::searchingLog(puzzle, 6, random));
    }
}

} // namespace
} // namespace orime
