#include "app/ui/common/lessons.h"

#include <stdexcept>

namespace orime {

QString Lessons::ruleOf(Mode mode) {
    switch (mode) {
        case Mode::Shape:
            return tr(
                "Fold the square until it fills the outline exactly. Hatching marks missing paper, and dots "
                "mark excess.");
        case Mode::Colour:
            return tr(
                "Fold the grid until it is the target. The smaller side folds over, and what lands on top "
                "shows.");
    }
    throw std::logic_error("no such mode");
}

Lesson Lessons::of(const LevelOrigin& level) {
    const std::vector<std::pair<LevelOrigin, Lesson>> lessons{
        {{Mode::Shape, 0, 0},
         {tr("Press the paper and pull it over, until it fills the outline exactly."), true}},
        {{Mode::Shape, 0, 1}, {tr("Pull a corner to fold along a diagonal."), true}},
        {{Mode::Shape, 0, 2}, {tr("Dotted paper lies outside the outline. Fold it all in."), true}},
        {{Mode::Shape, 0, 3},
         {tr("Another way to fold: drag across the paper from outside, then choose a side.")}},
        {{Mode::Shape, 0, 4},
         {tr("Par is the fewest folds that can do it. Reach it for three stars; undo is free.")}},
        {{Mode::Shape, 0, 5},
         {tr("You can also click the paper, or use the arrow keys. F1 lists them all.")}},
        {{Mode::Shape, 2, 0},
         {tr("Here the match must fall before it can rise. Hatching shows where paper is missing.")}},
        {{Mode::Colour, 0, 0},
         {tr("Make the target: pull one end over, or click a line between two cells."), true}},
        {{Mode::Colour, 0, 1}, {tr("Between equal sides, you choose which one ends on top."), true}},
        {{Mode::Colour, 0, 2}, {tr("Point at a line to see the result before you fold.")}},
        {{Mode::Colour, 0, 3}, {tr("A flap lands mirrored, and hides what it covers.")}},
        {{Mode::Colour, 1, 0}, {tr("Rows fold just as columns do.")}},
    };
    for (const auto& [taughtAt, lesson] : lessons) {
        if (taughtAt == level) {
            return lesson;
        }
    }
    return {};
}

} // namespace orime
