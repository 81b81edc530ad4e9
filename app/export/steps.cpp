#include "app/export/steps.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numbers>

#include "app/export/print_style.h"
#include "generator/modes/registry.h"
#include "geometry/figure/flap.h"

namespace orime {
namespace {

double depthOfFlap(const Figure& paper, Fold fold) {
    double depth = 0;
    for (const Patch& patch : paper.patches) {
        for (const Point corner : patch.rings.front()) {
            depth = std::max(depth, depthIn(fold, corner));
        }
    }
    return depth;
}

} // namespace

std::vector<Figure> papersOf(const Puzzle& puzzle) {
    std::vector<Figure> papers;
    for (const PositionPtr& position : positionsAlong(puzzle.goal->start(), puzzle.solution.value())) {
        papers.push_back(position->figure());
    }
    return papers;
}

int layersCreased(const Figure& paper, Fold fold) {
    const Point along = travelOf(turned(fold.direction, 2));
    std::map<double, int> changes; // in the number of layers, along the crease
    for (const Patch& layer : paper.patches) {
        Ring cut = flapPart(fold, layer.rings.front());
        if (cut.empty() || flapPart(fold.reversed(), layer.rings.front()).empty()) {
            continue;
        }
        std::erase_if(cut, [fold](Point corner) { return depthIn(fold, corner) != 0; });
        const auto [from, to] = std::ranges::minmax({dot(cut.front(), along), dot(cut.back(), along)});
        ++changes[from];
        --changes[to];
    }
    int layers = 0;
    int most = 0;
    for (const auto& [place, change] : changes) {
        layers += change;
        most = std::max(most, layers);
    }
    return most;
}

std::optional<ThickStep> firstThickStep(const Puzzle& puzzle) {
    constexpr int kTooManyLayers = 16;
    if (!foldsInRealPaper(puzzle)) {
        return std::nullopt;
    }
    const Folds& folds = puzzle.solution.value();
    const std::vector<Figure> papers = papersOf(puzzle);
    for (int i = 0; i < std::ssize(folds); ++i) {
        if (const int layers = layersCreased(papers[i], folds[i]); layers >= kTooManyLayers) {
            return ThickStep{i + 1, layers};
        }
    }
    return std::nullopt;
}

QString StepWords::ofCut() {
    return tr("Cut along the line, through all layers, and keep the tinted part.");
}

QString StepWords::of(const Figure& paper, Fold fold, const Goal& goal) {
    const double depth = depthOfFlap(paper, fold);
    // By the direction in which each travels.
    const std::array flaps{tr("the left side"),    tr("the bottom left"), tr("the bottom"),
                           tr("the bottom right"), tr("the right side"),  tr("the top right"),
                           tr("the top"),          tr("the top left")};
    // A tip may lie half way between two upright or level lines, but is always on a diagonal one.
    const int lines =
        isDiagonal(fold.direction) ? qRound(depth * std::numbers::sqrt2) : static_cast<int>(std::ceil(depth));
    const QString& flap = flaps.at(static_cast<std::size_t>(fold.direction));
    switch (traitsOf(goal.mode()).surface) {
        case Surface::Grid:
            //: %1 is a part of the paper, such as "the top left".
            return tr("Fold %1 over, at line %2 from its end.").arg(flap).arg(lines);
        case Surface::Guide:
            break;
    }
    const QString sentence = fold.isBehind()
                                 ? tr("Fold %1 behind, at line %2 from its end, %3 mm in.")
                                 : tr("Fold %1 over in front, at line %2 from its end, %3 mm in.");
    return sentence.arg(flap).arg(lines).arg(qRound(depth * eighthInMillimetres(sheetOf(goal))));
}

} // namespace orime
