#include "app/ui/puzzles/wording.h"

#include <cstdlib>

#include <QLocale>

#include "app/input/sheet_titles.h"
#include "app/player/progress/mode_names.h"
#include "app/player/records/clock.h"
#include "app/scenery/scenery.h"
#include "generator/content/levels.h"

namespace orime {
namespace {

QString shippedName(const std::string& english) {
    return QCoreApplication::translate("Levels", english.c_str());
}

} // namespace

QStringList Wording::modeTitles() {
    QStringList titles;
    for (const Mode mode : kModes) {
        titles << titleOf(mode);
    }
    return titles;
}

QString Wording::kindOf(const Goal& goal) {
    return listed({titleOf(goal.mode()), otherSheetOf(goal)});
}

QString Wording::chapterTitle(Mode mode, int chapter) {
    return listed({QLocale().toString(chapter + 1), shippedName(chaptersOf(mode)[chapter].name)});
}

QString Wording::sceneName(Mode mode, int chapter) {
    return shippedName(sceneryOf(mode, chapter).name);
}

QString Wording::levelName(const LevelOrigin& level) {
    return shippedName(chaptersOf(level.mode)[level.chapter].puzzles[level.index].name);
}

QString Wording::levelNumber(const LevelOrigin& level) {
    return tr("Level %L1-%L2", "chapter, level").arg(level.chapter + 1).arg(level.index + 1);
}

QString Wording::stars(int count) {
    return count == 0 ? tr("not won yet") : tr("%n star(s)", nullptr, count);
}

QString Wording::effort(int tries, int folds) {
    return tries > folds ? tr("%n tries", nullptr, tries) : tr("no fold undone");
}

QString Wording::par(int folds) {
    return tr("par %L1").arg(folds);
}

QString Wording::outOf(int part, int whole) {
    return tr("%L1 of %L2").arg(part).arg(whole);
}

QString Wording::rating(int value) {
    return tr("rating %L1").arg(value);
}

QString Wording::ratingChange(int before, int after) {
    const QChar sign = after == before ? u'±' : (after > before ? u'+' : u'−');
    return tr("Rating %L1 (%2)").arg(after).arg(sign + QLocale().toString(std::abs(after - before)));
}

QString Wording::ratingFall(int before, int after) {
    return tr("Your rating will go from %L1 to %L2.").arg(before).arg(after);
}

QString Wording::nameOf(const PlayRequest& request) {
    if (const auto* level = std::get_if<LevelOrigin>(&request.origin)) {
        return levelName(*level).isEmpty() ? levelNumber(*level) : levelName(*level);
    }
    return QString::fromStdString(request.puzzle.name).simplified();
}

QString Wording::describe(const PlayRequest& request) {
    const QString mode = kindOf(*request.puzzle.goal);
    if (const auto* level = std::get_if<LevelOrigin>(&request.origin)) {
        return listed({mode, levelNumber(*level), levelName(*level)});
    }
    if (const auto* daily = std::get_if<DailyOrigin>(&request.origin)) {
        return listed({mode, QLocale().toString(toQDate(daily->date), QLocale::LongFormat)});
    }
    if (const auto* place = std::get_if<SetOrigin>(&request.origin)) {
        return listed({mode, tr("Puzzle %L1 of a set").arg(place->puzzle), nameOf(request)});
    }
    const bool isPractice = std::holds_alternative<PracticeOrigin>(request.origin);
    return listed({mode, isPractice ? tr("Practice") : tr("Shared puzzle"),
                   QString::fromStdString(request.puzzle.name).simplified()});
}

QString Wording::listed(QStringList parts) {
    parts.removeAll(QString());
    return parts.join(" · ");
}

} // namespace orime
