#include "generator/modes/colour/unfolding.h"

#include <algorithm>

namespace orime {
namespace {

/// One axis of the sheet being painted. Only cells that the folds will cover can be repainted through it.
class Axis {
public:
    Axis(ColourRows& rows, Pairing pairing, bool columns)
        : rows_(&rows), pairing_(pairing), columns_(columns) {}

    const Route& route() const { return columns_ ? *pairing_.columns : *pairing_.rows; }
    Axis other() const { return {*rows_, pairing_, !columns_}; }
    int length() const { return static_cast<int>(columns_ ? rows_->front().size() : rows_->size()); }
    bool shows(int line) const { return std::ranges::count(route().lines, line) > 0; }

    char at(int line, int across) const { return cell(line, across); }

    void repaint(int line, int across, char colour) const {
        if (!shows(line) || !other().shows(across)) {
            cell(line, across) = colour;
        }
    }

    void copy(int from, int to) const {
        for (int across = 0; across < other().length(); ++across) {
            repaint(to, across, at(from, across));
        }
    }

private:
    char& cell(int line, int across) const {
        return (*rows_)[rows_->size() - 1 - (columns_ ? across : line)][columns_ ? line : across];
    }

    ColourRows* rows_;
    Pairing pairing_;
    bool columns_;
};

/// Changes one cell of the line, among those that would show if the line did.
void spoil(const Axis& axis, int line, int colours, Random& random) {
    const int across = random.pick(axis.other().route().lines);
    const int shift = random.between(1, colours - 1);
    axis.repaint(line, across, static_cast<char>('A' + (axis.at(line, across) - 'A' + shift) % colours));
}

/// Mirrors the lines beside a grid line that is no crease of the solution.
void plantFalseSymmetry(const Axis& axis, Random& random) {
    const int mirror = random.between(1, axis.length() - 1);
    if (std::ranges::count(axis.route().folds, mirror, &Fold::crease) > 0) {
        return;
    }
    const int depth = std::min({random.between(1, 2), mirror, axis.length() - mirror});
    for (int step = 0; step < depth; ++step) {
        axis.copy(mirror + step, mirror - 1 - step);
        axis.copy(mirror - 1 - step, mirror + step);
    }
}

/// Repeats a line of the target elsewhere, so that finding it in the sheet does not settle the matter.
void plantRepeat(const Axis& axis, Random& random) {
    std::vector<int> covered;
    for (int line = 0; line < axis.length(); ++line) {
        if (!axis.shows(line)) {
            covered.push_back(line);
        }
    }
    const int from = random.pick(axis.route().lines);
    axis.copy(from, random.pick(covered));
}

/// Makes another route, no longer than the solution's, show the target in all but one cell.
void plantNearMiss(const Axis& axis, int colours, Random& random) {
    const Route& route = axis.route();
    const auto canImitate = [&](int rival, int own) { return rival == own || !axis.shows(rival); };
    std::vector<const Route*> rivals;
    for (const Route& rival : routesOf(axis.length(), static_cast<int>(route.lines.size()))) {
        if (&rival != &route && rival.cost() <= route.cost() &&
            std::ranges::equal(rival.lines, route.lines, canImitate)) {
            rivals.push_back(&rival);
        }
    }
    if (rivals.empty()) {
        return;
    }
    const Route& rival = *random.pick(rivals);
    std::vector<int> copies;
    for (std::size_t i = 0; i < route.lines.size(); ++i) {
        if (rival.lines[i] != route.lines[i]) {
            axis.copy(route.lines[i], rival.lines[i]);
            copies.push_back(rival.lines[i]);
        }
    }
    spoil(axis, random.pick(copies), colours, random);
}

} // namespace

ColourSheet unfold(const ColourSheet& target, const Unfolding& plan, Random& random) {
    // Each cell of the target goes back to where it came from. Opening real paper would leave its mirror
    // images in the cells between, and they would give the creases away, so those are painted afresh.
    ColourRows rows(plan.height, std::string(plan.width, 'A'));
    for (std::string& row : rows) {
        std::ranges::generate(row, [&] { return static_cast<char>('A' + random.below(plan.colours)); });
    }
    for (int row = 0; row < target.height(); ++row) {
        for (int column = 0; column < target.width(); ++column) {
            rows[plan.height - 1 - plan.pairing.rows->lines[row]][plan.pairing.columns->lines[column]] =
                target.at(column, row);
        }
    }

    std::vector<Axis> folded;
    for (const bool columns : {true, false}) {
        if (const Axis axis(rows, plan.pairing, columns); axis.route().cost() > 0) {
            folded.push_back(axis);
        }
    }
    // The axes take turns, so that neither is left to be solved at a glance.
    std::size_t turn = random.below(2);
    const auto nextAxis = [&] { return folded[turn++ % folded.size()]; };
    for (int i = 0; i < plan.falseSymmetries; ++i) {
        plantFalseSymmetry(nextAxis(), random);
    }
    for (int i = 0; i < plan.repeats; ++i) {
        plantRepeat(nextAxis(), random);
    }
    for (int i = 0; i < plan.nearMisses; ++i) {
        plantNearMiss(nextAxis(), plan.colours, random);
    }
    return ColourSheet(rows);
}

} // namespace orime
