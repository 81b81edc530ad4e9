#include "generator/curate/colour/colour_chapters.h"

#include <algorithm>
#include <array>

#include "generator/content/deal.h"
#include "generator/modes/colour/colour_goal.h"
#include "generator/modes/colour/colour_measures.h"

namespace orime {
namespace {

constexpr int kCandidatesAStage = 6;

struct Specimen : ColourMeasures {
    int width = 0;
    int height = 0;

    int rowFolds() const {
        return static_cast<int>(
            std::ranges::count_if(solution, [](Fold fold) { return stepOf(fold.direction).y != 0; }));
    }
};

/// A step on the way through a chapter.
struct Stage {
    int par = 0;
    bool (*wants)(const Specimen&) = nullptr;
};

struct Chapter {
    std::string name;
    bool gentle = false;
    std::vector<Stage> stages;
};

const Chapter kFlaps{
    "What lands on top",
    true,
    {
        {1, [](const Specimen& c) { return c.height == 1 && c.width == 5 && c.unevenFolds > c.thinFolds; }},
        {1, [](const Specimen& c) { return c.height == 1 && c.decisiveFolds == 1; }},
        {1, [](const Specimen& c) { return c.height == 2; }},
        {2, [](const Specimen& c) { return c.height == 1 && c.returns == 0; }},
        {2, [](const Specimen& c) { return c.height == 2 && c.returns == 0; }},
    }};

const Chapter kAxes{"Rows and columns",
                    true,
                    {
                        {2, [](const Specimen& c) { return c.rowFolds() == 1 && c.width <= 6; }},
                        {2, [](const Specimen& c) { return c.height == 4 && c.rowFolds() == 1; }},
                        {3, [](const Specimen& c) { return c.rowFolds() == 1 && c.returns == 0; }},
                        {3, [](const Specimen& c) { return c.height == 5; }},
                    }};

const Chapter kReturns{
    "Carried twice",
    false,
    {
        {2, [](const Specimen& c) { return c.height <= 2 && c.returns > 0 && c.solutions == 1; }},
        {3, [](const Specimen& c) { return c.returns > 0 && c.lookalikes <= 2 && c.solutions == 1; }},
        {3, [](const Specimen& c) { return c.returns > 1 && c.solutions == 1; }},
        {4, [](const Specimen& c) { return c.returns > 1 && c.lookalikes <= 3 && c.solutions == 1; }},
    }};

const Chapter kLookalikes{
    "Lookalikes",
    false,
    {
        {3, [](const Specimen& c) { return c.lookalikes >= 3 && c.nearMisses >= 2 && c.solutions == 1; }},
        {4, [](const Specimen& c) { return c.lookalikes >= 4 && c.cells <= 48 && c.solutions == 1; }},
        {4, [](const Specimen& c) { return c.lookalikes >= 5 && c.nearMisses >= 3 && c.solutions == 1; }},
        {5, [](const Specimen& c) { return c.lookalikes >= 5 && c.cells <= 64 && c.solutions == 1; }},
    }};

const Chapter kLargeSheets{
    "Large sheets",
    false,
    {
        {5, [](const Specimen& c) { return c.cells >= 70 && c.solutions == 1; }},
        {6, [](const Specimen& c) { return c.cells <= 100 && c.solutions == 1; }},
        {6, [](const Specimen& c) { return c.cells >= 108 && c.returns >= 3 && c.solutions == 1; }},
        {6, [](const Specimen& c) { return c.cells == 144 && c.nearMisses >= 3 && c.solutions == 1; }},
    }};

Specimen specimenOf(const Puzzle& puzzle) {
    const auto& goal = dynamic_cast<const ColourGoal&>(*puzzle.goal);
    return {measure(goal.sheet(), goal.target()).value(), goal.sheet().width(), goal.sheet().height()};
}

} // namespace

std::optional<Pack> colourCandidates(int chapter) {
    const std::array plans{kFlaps, kAxes, kReturns, kLookalikes, kLargeSheets};
    if (chapter < 1 || chapter > std::ssize(plans)) {
        return std::nullopt;
    }
    const Chapter& plan = plans.at(chapter - 1);
    Random random(chapter);
    DealRequest request{.mode = Mode::Colour, .gentle = plan.gentle};
    Pack pack{plan.name, {}};
    for (const Stage& stage : plan.stages) {
        request.par = stage.par;
        for (int found = 0; found < kCandidatesAStage;) {
            const Puzzle puzzle = deal(request, random).value();
            if (stage.wants(specimenOf(puzzle))) {
                request.avoid.insert(puzzle.goal->likeness());
                pack.puzzles.push_back(puzzle);
                ++found;
            }
        }
    }
    return pack;
}

} // namespace orime
