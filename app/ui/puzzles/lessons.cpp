#include "app/ui/puzzles/lessons.h"

#include <algorithm>
#include <stdexcept>

#include "generator/formats/puzzle_file.h"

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
        case Mode::Tone:
            return tr(
                "Match the outline and both tones. A fold goes in front, or behind with B or Shift. Crosses "
                "mark the wrong face.");
    }
    throw std::logic_error("no such mode");
}

Lesson Lessons::of(const LevelOrigin& level) {
    const std::vector<std::pair<LevelOrigin, Lesson>> lessons{
        {{Mode::Shape, 0, 0},
         {{tr("Press the paper and pull it over, until it fills the outline exactly.")}, true}},
        {{Mode::Shape, 0, 1}, {{tr("Pull a corner to fold along a diagonal.")}, true}},
        {{Mode::Shape, 0, 2}, {{tr("Dotted paper lies outside the outline. Fold it all in.")}, true}},
        {{Mode::Shape, 0, 3},
         {{tr("Another way to fold: drag across the paper from outside, then choose a side.")}}},
        {{Mode::Shape, 0, 4},
         {{tr("Par is the fewest folds that can do it. Reach it for three stars; undoing costs none.")}}},
        {{Mode::Shape, 0, 5},
         {{tr("You can also click the paper, or use the arrow keys. F1 lists them all.")}}},
        {{Mode::Shape, 2, 0},
         {{tr("Hatching shows where paper is missing. A flap that sticks out can cover it.")}}},
        {{Mode::Colour, 0, 0}, {{tr("Make the target: pull one end over, to where it should land.")}, true}},
        {{Mode::Colour, 0, 1}, {{tr("Between equal sides, you choose which one ends on top.")}, true}},
        {{Mode::Colour, 0, 2},
         {{tr("You can also click a line between two cells. Point at it to see the result first.")}}},
        {{Mode::Colour, 0, 3}, {{tr("A flap lands mirrored, and hides what it covers.")}}},
        {{Mode::Colour, 1, 7}, {{tr("To keep track, click the ring beside a row or a column to mark it.")}}},
        {{Mode::Shape, 3, 0},
         {{tr("Stuck? Guess which edge was the last crease, and work backwards from there.")}}},
        {{Mode::Tone, 0, 0},
         {{tr("The paper’s back has another tone. Fold the edge over, so that the back shows.")}, true}},
        {{Mode::Tone, 0, 1}, {{tr("Now pull the paper over. The flap swings under, out of sight.")}, true}},
        {{Mode::Tone, 0, 2}, {{tr("Crosses mark where the wrong face shows.")}}},
        {{Mode::Tone, 0, 3},
         {{tr("B switches between in front and behind. So does Shift, while you hold it.")}}},
    };
    for (const auto& [taughtAt, lesson] : lessons) {
        if (taughtAt == level) {
            return lesson;
        }
    }
    return {};
}

std::vector<Tutorial> Lessons::tutorials() {
    return {
        {.id = "notch",
         .title = tr("Making a notch"),
         .puzzle = parsePuzzle(R"({"mode": "shape", "solution": "SW10 N2", "par": 2})"),
         .before = {Mode::Shape, 2, 0},
         .lesson =
             {.tips =
                  {tr("No single fold makes a notch. First fold the corner in, though that uncovers part of "
                      "the target."),
                   tr("Now fold the bottom up. The flap sticks out past the slope, and that is the notch.")},
              .showsHand = true}},
        {.id = "large-side",
         .title = tr("Moving the large side"),
         .puzzle = parsePuzzle(R"({"mode": "shape", "solution": "E5 N2", "par": 2})"),
         .before = {Mode::Shape, 4, 0},
         .lesson = {.tips = {tr("This target lies partly off the sheet. Fold the large side over the small "
                                "one, and the paper travels."),
                             tr("The paper has moved. Finish with an ordinary fold.")},
                    .showsHand = true}},
        {.id = "backwards",
         .title = tr("Working backwards"),
         .puzzle = parsePuzzle(R"({"mode": "shape", "solution": "W7 SW10 N3", "par": 3})"),
         .before = {Mode::Shape, 3, 0},
         .lesson = {.tips = {tr("The last crease lies along an edge of the target, often a long one. Pull "
                                "the bottom edge open, or click it."),
                             tr("Before its last fold, the paper fits inside this ghost. The slope may be "
                                "the crease before that, so open its line too."),
                             tr("Dots mark paper outside the ghost. Only a strip is left, so fold it in."),
                             tr("The paper fits, and covers enough. Now fold on the lines that you opened, "
                                "the latest first."),
                             tr("It fits again, though the match has fallen. Make the last fold.")},
                    .showsHand = true,
                    .picks = 2},
         .helpsWithHardPuzzles = true},
        {.id = "tracing",
         .title = tr("Tracing the target"),
         .puzzle = parsePuzzle(
             R"({"mode": "colour", "sheet": ["CABDA", "ABCDE"], "target": ["AED"], "solution": "W3 N1", "par": 2})"),
         .before = {Mode::Colour, 1, 0},
         .lesson =
             {.tips =
                  {tr("Look for the target’s colours in the sheet. They are all in the bottom row, and two "
                      "of them must arrive mirrored."),
                   tr("The bottom row is now the target. Rows fold just as columns do, so fold it on top.")},
              .showsHand = true},
         .helpsWithHardPuzzles = true},
        {.id = "underside",
         .title = tr("Using the underside"),
         .puzzle = parsePuzzle(R"({"mode": "tone", "solution": "W6b S5", "par": 2})"),
         .before = {Mode::Tone, 1, 0},
         .lesson =
             {.tips =
                  {tr("A flap that goes behind changes the underside. Watch that picture as you fold."),
                   tr("A fold in front brings the underside up, with the tones that you have put there.")},
              .showsHand = true},
         .helpsWithHardPuzzles = true},
    };
}

std::optional<Tutorial> Lessons::tutorialOf(Mode mode, int chapter) {
    const std::vector<Tutorial> all = tutorials();
    const auto found = std::ranges::find(all, LevelOrigin{mode, chapter, 0}, &Tutorial::before);
    return found != all.end() ? std::optional(*found) : std::nullopt;
}

std::optional<Tutorial> Lessons::tutorialToOffer(Mode mode, int chapter) {
    if (std::optional<Tutorial> own = tutorialOf(mode, chapter)) {
        return own;
    }
    const std::optional<Tutorial> earlier = tutorialForHardPuzzle(mode);
    return earlier && earlier->before.chapter < chapter ? earlier : std::nullopt;
}

std::optional<Tutorial> Lessons::tutorialForHardPuzzle(Mode mode) {
    for (const Tutorial& tutorial : tutorials()) {
        if (tutorial.helpsWithHardPuzzles && tutorial.before.mode == mode) {
            return tutorial;
        }
    }
    return std::nullopt;
}

} // namespace orime
