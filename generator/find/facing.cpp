#include "generator/find/facing.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <iterator>
#include <map>

namespace orime {
namespace {

/// Shifted by whole cells into the board's bottom left corner.
Lattice::Rows corneredRowsOf(const Lattice& paper) {
    std::uint64_t columns = 0;
    for (const std::uint64_t row : paper.rows()) {
        columns |= row;
    }
    const int left = std::countr_zero(columns) / 4;
    Lattice::Rows rows{};
    std::transform(std::ranges::find_if(paper.rows(), [](std::uint64_t row) { return row != 0; }),
                   paper.rows().end(), rows.begin(), [left](std::uint64_t row) { return row >> (4 * left); });
    return rows;
}

std::vector<Lattice::Rows> facingsOf(Lattice paper) {
    std::vector<Lattice::Rows> facings;
    // These two mirrors in turn go through all eight.
    for (std::size_t i = 0; i < kSymmetries.size(); ++i) {
        facings.push_back(corneredRowsOf(paper));
        paper = paper.flipped(i % 2 == 0 ? Direction::E : Direction::NW);
    }
    return facings;
}

struct WayToFacing {
    Folds folds;
    Lattice paper;

    /// How far the paper lies from the board's centre, in half cells.
    int drift() const {
        const Reach reach = paper.reach();
        const auto along = [&](Direction direction) {
            return std::abs(reach.towards(direction) + reach.awayFrom(direction) - kBoardMin - kBoardMax);
        };
        return along(Direction::E) + along(Direction::N);
    }
};

} // namespace

bool isSymmetricAcross(const Lattice& paper, Direction direction) {
    return corneredRowsOf(paper) == corneredRowsOf(paper.flipped(direction));
}

std::vector<Folds> waysToEachFacing(Sheet sheet, const Folds& folds) {
    Lattice model = sheet.region();
    std::map<Lattice::Rows, WayToFacing> ways{{corneredRowsOf(model), {{}, model}}};
    for (const Fold step : folds) {
        model = model.folded(step);
        const std::vector<Lattice::Rows> wanted = facingsOf(model);
        for (const auto& [facing, way] : std::exchange(ways, {})) {
            const Foldable foldable(way.paper);
            for (const Fold fold : way.paper.reach().legalFolds()) {
                const Lattice paper = foldable.folded(fold);
                const Lattice::Rows rows = corneredRowsOf(paper);
                if (std::ranges::find(wanted, rows) == wanted.end()) {
                    continue;
                }
                WayToFacing next{way.folds, paper};
                next.folds.push_back(fold);
                if (const auto known = ways.find(rows);
                    known == ways.end() || next.drift() < known->second.drift()) {
                    ways[rows] = std::move(next);
                }
            }
        }
    }
    std::vector<Folds> found;
    std::ranges::transform(ways, std::back_inserter(found),
                           [](const auto& entry) { return entry.second.folds; });
    return found;
}

} // namespace orime
