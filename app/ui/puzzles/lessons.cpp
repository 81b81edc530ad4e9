#include "app/ui/puzzles/lessons.h"

#include <algorithm>
#include <iterator>
#include <stdexcept>

#include <nlohmann/json.hpp>

#include "generator/content/shipped_files.h"
#include "generator/formats/puzzle_file.h"
#include "generator/modes/registry.h"

namespace orime {
namespace {

/// The level as its chapter's file has it, with the fields that only the game reads.
nlohmann::json entryOf(const LevelOrigin& level) {
    const std::string folder = "levels/" + std::string(nameOf(level.mode)) + "/";
    const auto chapter = std::next(shippedFiles().lower_bound(folder), level.chapter);
    return nlohmann::json::parse(chapter->second).at("puzzles").at(level.index);
}

} // namespace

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
    const nlohmann::json entry = entryOf(level);
    if (!entry.contains("tip")) {
        return {};
    }
    return {.tips = {QCoreApplication::translate("Tips", entry.at("tip").get<std::string>().c_str())},
            .showsHand = entry.value("hand", false)};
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
