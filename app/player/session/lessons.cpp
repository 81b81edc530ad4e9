#include "app/player/session/lessons.h"

#include <algorithm>
#include <iterator>

#include <QFile>

#include <nlohmann/json.hpp>

#include "app/player/session/course.h"
#include "app/player/session/lesson_needs.h"
#include "generator/content/levels.h"
#include "generator/content/shipped_files.h"
#include "generator/formats/puzzle_file.h"
#include "generator/modes/registry.h"
#include "geometry/notation.h"

namespace orime {
namespace {

/// What a reason's setting holds from its second mistake on. Until then it names the first.
constexpr auto kMetTwice = "twice";

const nlohmann::json& lessonFile() {
    static const nlohmann::json lessons = [] {
        QFile file(QStringLiteral(":/lessons.json"));
        return nlohmann::json::parse(file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "");
    }();
    return lessons;
}

/// The translations are in resources/translations/levels_*.ts.
QString tipOf(const nlohmann::json& english) {
    return QCoreApplication::translate("Tips", english.get<std::string>().c_str());
}

Tutorial tutorialOf(const nlohmann::json& entry) {
    Tutorial tutorial{.id = QString::fromStdString(entry.at("id")),
                      .title = tipOf(entry.at("title")),
                      .puzzle = parsePuzzle(entry.at("puzzle").dump()),
                      .lesson = {.showsHand = true, .picks = entry.value("picks", 0)},
                      .isNeededFor = entry.contains("before") ? lessonNeedNamed(entry.at("before")) : nullptr,
                      .helpsWithHardPuzzles = entry.value("for_hard_puzzles", false)};
    std::ranges::transform(entry.at("tips"), std::back_inserter(tutorial.lesson.tips), tipOf);
    for (const std::string& name : entry.value("reasons", std::vector<std::string>())) {
        tutorial.reasons.push_back(
            static_cast<Reason::Kind>(std::ranges::find(kReasonNames, name) - kReasonNames.begin()));
    }
    return tutorial;
}

/// The level as its chapter's file has it, with the fields that only the game reads.
nlohmann::json entryOf(const LevelOrigin& level) {
    const std::string folder = "levels/" + std::string(nameOf(level.mode)) + "/";
    const auto chapter = std::next(shippedFiles().lower_bound(folder), level.chapter);
    return nlohmann::json::parse(chapter->second).at("puzzles").at(level.index);
}

QString seenSettingOf(const Tutorial& tutorial) {
    return "lesson/" + tutorial.id;
}

QString metSettingOf(Reason::Kind reason) {
    return "reason/" + QString::fromStdString(std::string(nameOf(reason)));
}

bool isSeen(const Tutorial& tutorial, const Profile& profile) {
    return profile.settings().value(seenSettingOf(tutorial)).toBool();
}

bool comesBefore(const Tutorial& tutorial, const Puzzle& level) {
    return tutorial.puzzle.goal->mode() == level.goal->mode() && tutorial.isNeededFor != nullptr &&
           tutorial.isNeededFor(level);
}

bool hasWonWithout(const Tutorial& tutorial, const Profile& profile) {
    return std::ranges::any_of(chaptersOf(tutorial.puzzle.goal->mode()), [&](const auto& chapter) {
        return std::ranges::any_of(chapter.puzzles, [&](const Puzzle& level) {
            return profile.wins().bestStars(keyOf(*level.goal)) > 0 && comesBefore(tutorial, level);
        });
    });
}

} // namespace

QString Lessons::ruleOf(Mode mode) {
    return tipOf(lessonFile().at("rules").at(std::string(nameOf(mode))));
}

Lesson Lessons::of(const LevelOrigin& level) {
    const nlohmann::json entry = entryOf(level);
    Lesson lesson{.showsHand = entry.value("hand", false)};
    if (entry.contains("tip")) {
        lesson.tips << tipOf(entry.at("tip"));
    }
    return lesson;
}

Lesson Lessons::of(const PlayRequest& request, const Profile& profile) {
    const auto& [puzzle, origin] = request;
    if (const auto* level = std::get_if<LevelOrigin>(&origin)) {
        return of(*level);
    }
    if (!std::holds_alternative<DailyOrigin>(origin) || stretchOf(puzzle, profile) != Stretch::WellAbove) {
        return {};
    }
    for (const Tutorial& tutorial : tutorials()) {
        if (tutorial.helpsWithHardPuzzles && tutorial.puzzle.goal->mode() == puzzle.goal->mode() &&
            !isSeen(tutorial, profile)) {
            return {.tips = {tr("Par %1 is well above what you have won so far. A short lesson may help.")
                                 .arg(puzzle.par.value())},
                    .offer = std::make_shared<const Tutorial>(tutorial)};
        }
    }
    return {};
}

std::vector<Tutorial> Lessons::tutorials() {
    std::vector<Tutorial> all;
    std::ranges::transform(lessonFile().at("lessons"), std::back_inserter(all), tutorialOf);
    return all;
}

std::optional<Tutorial> Lessons::tutorialBefore(const LevelOrigin& level, const Profile& profile) {
    const Puzzle& puzzle = chaptersOf(level.mode)[level.chapter].puzzles[level.index];
    for (const Tutorial& tutorial : tutorials()) {
        if (!isSeen(tutorial, profile) && comesBefore(tutorial, puzzle) &&
            !hasWonWithout(tutorial, profile)) {
            return tutorial;
        }
    }
    return std::nullopt;
}

std::optional<Tutorial> Lessons::tutorialToOffer(Mode mode, int chapter) {
    std::optional<Tutorial> latest;
    for (const Tutorial& tutorial : tutorials()) {
        if (std::ranges::any_of(chaptersOf(mode)[chapter].puzzles,
                                [&](const Puzzle& level) { return comesBefore(tutorial, level); })) {
            latest = tutorial;
        }
    }
    return latest;
}

void Lessons::noteMistake(Reason::Kind reason, const Goal& goal, const Folds& folds, Profile& profile) {
    const QString mistake = QString::fromStdString(keyOf(goal) + ' ' + toString(folds));
    const QString earlier = profile.settings().value(metSettingOf(reason)).toString();
    if (earlier != mistake && earlier != kMetTwice) {
        profile.settings().set(metSettingOf(reason), earlier.isEmpty() ? mistake : kMetTwice);
    }
}

std::optional<Tutorial> Lessons::tutorialFor(Reason::Kind reason, Mode mode, const Profile& profile) {
    if (profile.settings().value(metSettingOf(reason)).toString() != kMetTwice) {
        return std::nullopt;
    }
    std::optional<Tutorial> best;
    for (const Tutorial& tutorial : tutorials()) {
        if (std::ranges::count(tutorial.reasons, reason) > 0 &&
            (!best || tutorial.puzzle.goal->mode() == mode)) {
            best = tutorial;
        }
    }
    return best && !isSeen(*best, profile) ? best : std::nullopt;
}

void Lessons::noteSeen(const Tutorial& tutorial, Profile& profile) {
    profile.settings().set(seenSettingOf(tutorial), true);
}

} // namespace orime
