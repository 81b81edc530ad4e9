#include "generator/modes/colour/colour_reasons.h"

#include <algorithm>

#include "generator/modes/colour/route.h"

namespace orime {
namespace {

/// The rows of a grid from the top, or its columns from the left. Each starts at the left, or at the top.
using GridLines = std::vector<std::string>;

GridLines columnsFromTheLeft(const ColourSheet& sheet) {
    GridLines columns(sheet.width());
    for (const std::string& row : sheet.rows()) {
        for (int column = 0; column < sheet.width(); ++column) {
            columns[column] += row[column];
        }
    }
    return columns;
}

int halvingsBetween(int length, int size) {
    return routesOf(length, size).front().cost();
}

/// The places of the target's lines that none of the paper's becomes, by that many folds across them.
std::vector<int> linesLacking(const GridLines& paper, const GridLines& target, int folds) {
    const std::vector<Route>& routes =
        routesOf(static_cast<int>(paper.front().size()), static_cast<int>(target.front().size()));
    std::vector<int> lacking;
    for (int place = 0; place < std::ssize(target); ++place) {
        const auto becomesIt = [&](const std::string& line) {
            return std::ranges::any_of(routes, [&](const Route& route) {
                return route.cost() <= folds &&
                       std::ranges::equal(route.lines, target[place], {}, [&](int at) { return line[at]; });
            });
        };
        if (std::ranges::none_of(paper, becomesIt)) {
            lacking.push_back(place);
        }
    }
    return lacking;
}

/// Of the grid that lies at the origin, from those columns and rows up to but not including the others.
Lattice cellsWithin(int left, int bottom, int right, int top) {
    return Lattice::keptBy({Direction::E, left}) & Lattice::keptBy({Direction::N, bottom}) &
           Lattice::keptBy({Direction::W, right}) & Lattice::keptBy({Direction::S, top});
}

} // namespace

std::optional<Reason> whyNoGrid(const ColourSheet& paper, const ColourSheet& target, int folds) {
    using enum Reason::Kind;
    const int width = target.width();
    const int height = target.height();
    if (paper.width() < width || paper.height() < height) {
        return Reason{.kind = TooLittlePaper, .foldsLeft = folds};
    }

    // A lost column also spoils every row, and a lost row every column. The smaller share is the cause.
    const GridLines paperColumns = columnsFromTheLeft(paper);
    const GridLines targetColumns = columnsFromTheLeft(target);
    const std::vector<int> rows = linesLacking(paper.rows(), target.rows(), kMaxSolutionFolds);
    const std::vector<int> columns = linesLacking(paperColumns, targetColumns, kMaxSolutionFolds);
    const bool blamesRow = columns.empty() ? std::ssize(rows) < height
                                           : std::ssize(rows) * width <= std::ssize(columns) * height;
    if (!rows.empty() && blamesRow) {
        const int top = height - rows.front();
        return Reason{NeededRow, folds, rows.front() + 1, {.target = cellsWithin(0, top - 1, width, top)}};
    }
    if (!columns.empty() && (!rows.empty() || std::ssize(columns) < width)) {
        const int left = columns.front();
        return Reason{NeededColumn, folds, left + 1, {.target = cellsWithin(left, 0, left + 1, height)}};
    }

    const int columnFolds = halvingsBetween(paper.width(), width);
    const int rowFolds = halvingsBetween(paper.height(), height);
    if (columnFolds + rowFolds > folds) {
        return Reason{.kind = TooMuchPaper, .foldsLeft = folds};
    }
    if (const auto late = linesLacking(paper.rows(), target.rows(), folds - rowFolds); !late.empty()) {
        const int top = height - late.front();
        return Reason{OutOfOrder, folds, 0, {.target = cellsWithin(0, top - 1, width, top)}};
    }
    if (const auto late = linesLacking(paperColumns, targetColumns, folds - columnFolds); !late.empty()) {
        const int left = late.front();
        return Reason{OutOfOrder, folds, 0, {.target = cellsWithin(left, 0, left + 1, height)}};
    }
    return std::nullopt;
}

} // namespace orime
