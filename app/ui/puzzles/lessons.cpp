#include "app/ui/puzzles/lessons.h"

#include <algorithm>
#include <functional>
#include <iterator>
#include <set>
#include <stdexcept>

#include <nlohmann/json.hpp>

#include "generator/content/levels.h"
#include "generator/content/shipped_files.h"
#include "generator/formats/puzzle_file.h"
#include "generator/modes/registry.h"
#include "generator/puzzle/guide_goal.h"

namespace orime {
namespace {

/// The level as its chapter's file has it, with the fields that only the game reads.
nlohmann::json entryOf(const LevelOrigin& level) {
    const std::string folder = "levels/" + std::string(nameOf(level.mode)) + "/";
    const auto chapter = std::next(shippedFiles().lower_bound(folder), level.chapter);
    return nlohmann::json::parse(chapter->second).at("puzzles").at(level.index);
}

QString seenSettingOf(const Tutorial& tutorial) {
    return "lesson/" + tutorial.id;
}

bool isUnseenIn(Mode mode, const Tutorial& tutorial, const Profile& profile) {
    return tutorial.puzzle.goal->mode() == mode &&
           !profile.settings().value(seenSettingOf(tutorial)).toBool();
}

bool hasWonWithout(const Tutorial& tutorial, const Profile& profile) {
    return std::ranges::any_of(chaptersOf(tutorial.puzzle.goal->mode()), [&](const auto& chapter) {
        return std::ranges::any_of(chapter.puzzles, [&](const Puzzle& level) {
            return profile.wins().bestStars(keyOf(*level.goal)) > 0 && tutorial.isNeededFor(level);
        });
    });
}

/// Its outline turns both ways. On another sheet than the square, that takes no craft.
bool hasNotch(const Puzzle& level) {
    if (!sheetOf(*level.goal).isSquare()) {
        return false;
    }
    const Ring ring = level.goal->figure().patches.front().rings.front();
    std::set<bool> turns;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Point in = ring[(i + 1) % ring.size()] - ring[i];
        const Point out = ring[(i + 2) % ring.size()] - ring[(i + 1) % ring.size()];
        if (const double turn = in.x * out.y - in.y * out.x; turn != 0) {
            turns.insert(turn > 0);
        }
    }
    return turns.size() > 1;
}

/// On another sheet than the square, swinging a long arm round comes naturally.
bool movesLargeSide(const Puzzle& level) {
    if (!sheetOf(*level.goal).isSquare()) {
        return false;
    }
    Lattice paper = Sheet::square().region();
    for (const Fold fold : level.solution.value()) {
        if (2 * (paper & Lattice::keptBy(fold)).area() < paper.area()) {
            return true;
        }
        paper = paper.folded(fold);
    }
    return false;
}

bool isHardToSee(const Puzzle& level) {
    constexpr int kLeastHardPar = 3;
    return level.par >= kLeastHardPar && hasNotch(level);
}

bool foldsRowsAndColumns(const Puzzle& level) {
    const auto foldsColumns = [](Fold fold) { return stepOf(fold.direction).x != 0; };
    return std::ranges::any_of(level.solution.value(), foldsColumns) &&
           !std::ranges::all_of(level.solution.value(), foldsColumns);
}

bool bringsUndersideUp(const Puzzle& level) {
    const Folds& folds = level.solution.value();
    return !std::all_of(std::ranges::find_if(folds, &Fold::isBehind), folds.end(),
                        std::mem_fn(&Fold::isBehind));
}

} // namespace

QString Lessons::ruleOf(Mode mode) {
    switch (mode) {
        case Mode::Shape:
            return tr("Fold the paper until it fills the outline exactly. Shaded paper lies outside it.");
        case Mode::Colour:
            return tr(
                "Fold the grid until it is the target. The smaller side folds over, and what lands on top "
                "shows.");
        case Mode::Tone:
            return tr(
                "Match the outline and both tones, which the rims show. A fold goes in front, or behind with "
                "B or Shift.");
        case Mode::Cut:
            return tr(
                "Fold until one straight cut takes away all the striped paper. Plain and striped paper "
                "may not overlap.");
    }
    throw std::logic_error("no such mode");
}

Lesson Lessons::of(const LevelOrigin& level) {
    const nlohmann::json entry = entryOf(level);
    Lesson lesson{.showsHand = entry.value("hand", false)};
    if (entry.contains("tip")) {
        lesson.tips << QCoreApplication::translate("Tips", entry.at("tip").get<std::string>().c_str());
    }
    return lesson;
}

std::vector<Tutorial> Lessons::tutorials() {
    return {
        {.id = "notch",
         .title = tr("Making a notch"),
         .puzzle = parsePuzzle(R"({"mode": "shape", "solution": "SW10 N2", "par": 2})"),
         .isNeededFor = hasNotch,
         .lesson =
             {.tips =
                  {tr("No single fold makes a notch. First fold the corner in, though that uncovers part of "
                      "the target."),
                   tr("Now fold the bottom up. The flap sticks out past the slope, and that is the notch.")},
              .showsHand = true}},
        {.id = "large-side",
         .title = tr("Moving the large side"),
         .puzzle = parsePuzzle(R"({"mode": "shape", "solution": "E5 N2", "par": 2})"),
         .isNeededFor = movesLargeSide,
         .lesson = {.tips = {tr("This target lies partly off the sheet. Fold the large side over the small "
                                "one, and the paper travels."),
                             tr("The paper has moved. Finish with an ordinary fold.")},
                    .showsHand = true}},
        {.id = "backwards",
         .title = tr("Working backwards"),
         .puzzle = parsePuzzle(R"({"mode": "shape", "solution": "W7 SW10 N3", "par": 3})"),
         .isNeededFor = isHardToSee,
         .lesson = {.tips = {tr("The last crease lies along an edge of the target, often a long one. Pull "
                                "the bottom edge open, or click it."),
                             tr("Before its last fold, the paper fits inside this ghost. The slope may be "
                                "the crease before that, so open its line too."),
                             tr("Shaded paper lies outside the ghost. Only a strip is left, so fold it in."),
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
         .isNeededFor = foldsRowsAndColumns,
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
         .isNeededFor = bringsUndersideUp,
         .lesson =
             {.tips =
                  {tr("A flap that goes behind changes the underside. Watch that picture as you fold."),
                   tr("A fold in front brings the underside up, with the tones that you have put there.")},
              .showsHand = true},
         .helpsWithHardPuzzles = true},
    };
}

std::optional<Tutorial> Lessons::tutorialBefore(const LevelOrigin& level, const Profile& profile) {
    const Puzzle& puzzle = chaptersOf(level.mode)[level.chapter].puzzles[level.index];
    for (const Tutorial& tutorial : tutorials()) {
        if (isUnseenIn(level.mode, tutorial, profile) && tutorial.isNeededFor(puzzle) &&
            !hasWonWithout(tutorial, profile)) {
            return tutorial;
        }
    }
    return std::nullopt;
}

std::optional<Tutorial> Lessons::tutorialToOffer(Mode mode, int chapter) {
    std::optional<Tutorial> latest;
    for (const Tutorial& tutorial : tutorials()) {
        if (tutorial.puzzle.goal->mode() == mode &&
            std::ranges::any_of(chaptersOf(mode)[chapter].puzzles, tutorial.isNeededFor)) {
            latest = tutorial;
        }
    }
    return latest;
}

std::optional<Tutorial> Lessons::tutorialForHardPuzzle(Mode mode, const Profile& profile) {
    for (const Tutorial& tutorial : tutorials()) {
        if (tutorial.helpsWithHardPuzzles && isUnseenIn(mode, tutorial, profile)) {
            return tutorial;
        }
    }
    return std::nullopt;
}

void Lessons::noteSeen(const Tutorial& tutorial, Profile& profile) {
    profile.settings().set(seenSettingOf(tutorial), true);
}

} // namespace orime
