#include "generator/modes/colour/colour_solver.h"

#include <array>
#include <cstdint>
#include <limits>

namespace orime {
namespace {

/// A bit for each row of the paper.
using RowSet = std::uint16_t;

/// For each row of the target, the paper's rows that could become it.
using Sources = std::array<RowSet, kMaxColourSide>;

/// For each column of the paper and each colour, the rows in which it has that colour.
using ColourIndex = std::array<std::array<RowSet, kColourCount>, kMaxColourSide>;

ColourIndex indexOf(const ColourSheet& paper) {
    ColourIndex index{};
    for (int column = 0; column < paper.width(); ++column) {
        for (int row = 0; row < paper.height(); ++row) {
            index[column][paper.at(column, row) - 'A'] |= static_cast<RowSet>(1U << row);
        }
    }
    return index;
}

/// Nothing if some row of the target is nowhere in the paper once its columns are folded that way.
std::optional<Sources> sourcesAfter(const Route& columns, const ColourIndex& index,
                                    const ColourSheet& target) {
    Sources sources{};
    for (int row = 0; row < target.height(); ++row) {
        sources[row] = std::numeric_limits<RowSet>::max();
        for (int column = 0; column < target.width(); ++column) {
            sources[row] &= index[columns.lines[column]][target.at(column, row) - 'A'];
        }
        if (sources[row] == 0) {
            return std::nullopt;
        }
    }
    return sources;
}

bool drawsFrom(const Route& rows, const Sources& sources) {
    for (std::size_t row = 0; row < rows.lines.size(); ++row) {
        if ((sources[row] >> rows.lines[row] & 1) == 0) {
            return false;
        }
    }
    return true;
}

} // namespace

std::vector<Pairing> shortestPairings(const ColourSheet& paper, const ColourSheet& target) {
    const ColourIndex index = indexOf(paper);
    const std::vector<Route>& rowRoutes = routesOf(paper.height(), target.height());
    std::vector<Pairing> shortest;
    int fewest = std::numeric_limits<int>::max();
    for (const Route& columns : routesOf(paper.width(), target.width())) {
        const std::optional<Sources> sources = sourcesAfter(columns, index, target);
        if (!sources) {
            continue;
        }
        for (const Route& rows : rowRoutes) {
            const Pairing pairing{&columns, &rows};
            if (pairing.cost() > fewest) {
                break;
            }
            if (drawsFrom(rows, *sources)) {
                if (pairing.cost() < fewest) {
                    fewest = pairing.cost();
                    shortest.clear();
                }
                shortest.push_back(pairing);
            }
        }
    }
    return shortest;
}

Folds foldsOf(Pairing pairing, const ColourSheet& paper) {
    Folds folds;
    for (const Fold fold : pairing.columns->folds) {
        folds.push_back({fold.direction, paper.left() + fold.crease});
    }
    for (const Fold fold : pairing.rows->folds) {
        folds.push_back({turned(fold.direction, 2), paper.bottom() + fold.crease});
    }
    return folds;
}

std::optional<Folds> shortestFolds(const ColourSheet& paper, const ColourSheet& target) {
    const std::vector<Pairing> shortest = shortestPairings(paper, target);
    return shortest.empty() ? std::nullopt : std::optional(foldsOf(shortest.front(), paper));
}

} // namespace orime
