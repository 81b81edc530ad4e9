#include "generator/modes/colour/colour_measures.h"

#include <algorithm>

#include "generator/modes/colour/colour_solver.h"

namespace orime {
namespace {

/// Each line of one axis, as it shows once the other axis is folded.
using Lines = std::vector<std::string>;

Lines linesOf(const ColourSheet& sheet, Pairing pairing, bool columns) {
    Lines lines(columns ? sheet.width() : sheet.height());
    for (int line = 0; line < std::ssize(lines); ++line) {
        for (const int across : (columns ? pairing.rows : pairing.columns)->lines) {
            lines[line] += columns ? sheet.at(line, across) : sheet.at(across, line);
        }
    }
    return lines;
}

int differences(const std::string& first, const std::string& second) {
    int count = 0;
    for (std::size_t i = 0; i < first.size(); ++i) {
        count += first[i] == second[i] ? 0 : 1;
    }
    return count;
}

void countFolds(Lines lines, const Route& route, ColourMeasures& measures) {
    int start = 0;
    for (const Fold fold : route.folds) {
        const int sense = senseOf(fold.direction);
        const int cut = fold.crease - start;
        const int size = static_cast<int>(lines.size());
        const Lines after = foldedLine(lines, cut, sense);
        if (2 * cut != size) {
            ++measures.unevenFolds;
            measures.thinFolds += std::min(cut, size - cut) == 1 ? 1 : 0;
        } else if (after != foldedLine(lines, cut, -sense)) {
            ++measures.decisiveFolds;
        }
        lines = after;
        start = sense > 0 ? fold.crease : start;
    }
}

int countReturns(const Route& route) {
    return static_cast<int>(std::ranges::count_if(route.lines, [&](int line) {
        int carried = 0;
        for (const Fold fold : route.folds) {
            if ((line < fold.crease) == (senseOf(fold.direction) > 0)) {
                line = 2 * fold.crease - 1 - line;
                ++carried;
            }
        }
        return carried > 1;
    }));
}

int countLookalikes(const Lines& lines, const Route& route) {
    // In a line of one or two cells, one wrong cell is plain to see.
    const int tolerance = lines.front().size() > 2 ? 1 : 0;
    int count = 0;
    for (int line = 0; line < std::ssize(lines); ++line) {
        const auto isLike = [&](int shown) { return differences(lines[line], lines[shown]) <= tolerance; };
        if (std::ranges::count(route.lines, line) == 0 && std::ranges::any_of(route.lines, isLike)) {
            ++count;
        }
    }
    return count;
}

int countNearMisses(const Lines& lines, const Route& route) {
    const auto& rivals = routesOf(static_cast<int>(lines.size()), static_cast<int>(route.lines.size()));
    return static_cast<int>(std::ranges::count_if(rivals, [&](const Route& rival) {
        int wrong = 0;
        for (std::size_t i = 0; i < route.lines.size(); ++i) {
            wrong += differences(lines[rival.lines[i]], lines[route.lines[i]]);
        }
        return wrong == 1 && rival.cost() <= route.cost() + 1;
    }));
}

} // namespace

int ColourMeasures::difficulty() const {
    const int score = 9 * par() - 7 + cells / 8 + 3 * std::min(returns, 4) + 2 * std::min(lookalikes, 6) +
                      std::min(nearMisses, 6) + 2 * decisiveFolds - 2 * std::min(solutions - 1, 4);
    return std::clamp(score, 1, 100);
}

std::optional<ColourMeasures> measure(const ColourSheet& sheet, const ColourSheet& target) {
    const std::vector<Pairing> shortest = shortestPairings(sheet, target);
    if (shortest.empty()) {
        return std::nullopt;
    }
    const Pairing first = shortest.front();
    ColourMeasures measures{foldsOf(first, sheet), sheet.width() * sheet.height()};
    for (const Pairing pairing : shortest) {
        measures.solutions += pairing.columns->ways * pairing.rows->ways;
    }
    for (const bool columns : {true, false}) {
        const Route& route = columns ? *first.columns : *first.rows;
        const Lines lines = linesOf(sheet, first, columns);
        countFolds(lines, route, measures);
        measures.returns += countReturns(route);
        measures.lookalikes += countLookalikes(lines, route);
        measures.nearMisses += countNearMisses(lines, route);
    }
    return measures;
}

bool isMirrorSymmetric(const ColourSheet& sheet) {
    return (sheet.width() > 1 && sheet.moved({.mirrorsX = true}).rows() == sheet.rows()) ||
           (sheet.height() > 1 && sheet.moved({.mirrorsY = true}).rows() == sheet.rows());
}

} // namespace orime
