#include "app/ui/online/group_rows.h"

#include "app/player/records/daily.h"
#include "app/ui/puzzles/wording.h"

namespace orime {

std::vector<ScoreTable::Row> GroupRows::of(const protocol::GroupDay& day, Detail detail, bool isWonHere) {
    std::vector<ScoreTable::Row> rows;
    for (const auto& [nickname, isYou, win, moves] : day.entries) {
        const QString lacking = isYou && isWonHere ? tr("not sent yet") : tr("not yet");
        rows.push_back({.rank = win ? win->rank : 0,
                        .name = nameOf(nickname, isYou),
                        .result = win ? resultOf(*win, detail) : lacking,
                        .stars = win ? win->stars : 0,
                        .isOwn = isYou,
                        .moves = moves});
    }
    return rows;
}

std::vector<ScoreTable::Row> GroupRows::of(const protocol::GroupWeek& week) {
    std::vector<ScoreTable::Row> rows;
    for (const protocol::GroupWeek::Member& member : week.entries) {
        rows.push_back({.rank = member.rank,
                        .name = nameOf(member.nickname, member.isYou),
                        .result = tr("%n star(s)", nullptr, member.stars),
                        .days = {member.days.begin(), member.days.end()},
                        .isOwn = member.isYou});
    }
    return rows;
}

ReviewRequest GroupRows::reviewOf(const ScoreTable::Row& row, const DailyOrigin& daily) {
    const PlayRequest played = requestFor(daily);
    return {played.puzzle, row.moves, row.name, Wording::describe(played)};
}

QString GroupRows::nameOf(const std::string& nickname, bool isOwn) {
    return isOwn ? tr("You") : QString::fromStdString(nickname);
}

QString GroupRows::resultOf(const protocol::GroupDay::Win& win, Detail detail) {
    const QString hints = win.score.hints > 0 ? tr("%n hint(s)", nullptr, win.score.hints) : QString();
    const QString folds = tr("%n fold(s)", nullptr, win.score.folds);
    if (detail == Detail::Full) {
        return Wording::listed({hints, folds, Wording::effort(win.tries, win.score.folds)});
    }
    if (win.stars == kMaxStars) {
        return Wording::effort(win.tries, win.score.folds);
    }
    return hints.isEmpty() ? folds : hints;
}

} // namespace orime
