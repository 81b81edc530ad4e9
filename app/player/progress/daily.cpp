#include "app/player/progress/daily.h"

#include <algorithm>

#include <QCoreApplication>
#include <QStringList>

#include "app/player/clock.h"
#include "app/player/progress/mode_names.h"

namespace orime {
namespace {

constexpr std::chrono::days kDay{1};

class DailyText {
    Q_DECLARE_TR_FUNCTIONS(DailyText)
};

int runEndingOn(Date last, const DailyResults& results) {
    int days = 0;
    for (Date date = last; countsOn(date, results); date -= kDay) {
        ++days;
    }
    return days;
}

QStringList linesOf(const QString& heading, const Result& result, const Moves& log) {
    const Score score = result.score;
    const QStringList facts{
        QString(result.stars(), u'★') + QString(kMaxStars - result.stars(), u'☆'),
        DailyText::tr("%n fold(s), par %1", nullptr, score.folds).arg(result.par),
        score.hints == 0 ? DailyText::tr("no hints") : DailyText::tr("%n hint(s)", nullptr, score.hints)};
    QStringList lines{heading, facts.join(" · ")};
    if (!log.empty()) {
        lines << squaresOf(log) + " · " + DailyText::tr("%n try(s)", nullptr, triesOf(log));
    }
    return lines;
}

} // namespace

PlayRequest requestFor(const DailyOrigin& daily) {
    return {dailyPuzzle(daily.date, daily.mode), daily};
}

bool countsOn(Date date, const DailyResults& results) {
    return std::ranges::any_of(kModes, [&](Mode mode) {
        const auto result = results.find({date, mode});
        return result != results.end() && result->second.counted;
    });
}

int streakOn(Date today, const DailyResults& results) {
    return runEndingOn(countsOn(today, results) ? today : today - kDay, results);
}

int longestStreak(const DailyResults& results) {
    int longest = 0;
    for (const auto& [daily, result] : results) {
        if (!countsOn(daily.first + kDay, results)) {
            longest = std::max(longest, runEndingOn(daily.first, results));
        }
    }
    return longest;
}

QString squaresOf(const Moves& log) {
    const std::vector<Try> story = storyOf(log);
    auto next = story.begin();
    QStringList squares;
    for (const Move move : log) {
        if (move.kind == Move::Kind::Fold) {
            squares << ((next++)->stayed ? "🟩" : "⬜");
        } else if (move == Move::hint() || move == Move::lastHint()) {
            squares << "🟨";
        }
    }
    constexpr qsizetype kAtEachEnd = 10;
    return squares.size() <= 2 * kAtEachEnd
               ? squares.join("")
               : squares.first(kAtEachEnd).join("") + "…" + squares.last(kAtEachEnd).join("");
}

QString dailyResultText(const DailyOrigin& daily, const Result& result, int streak, const Moves& firstLog) {
    QStringList lines =
        linesOf(QString("Orime %1 · %2").arg(toQDate(daily.date).toString(Qt::ISODate), titleOf(daily.mode)),
                result, firstLog);
    if (!result.counted) {
        lines << DailyText::tr("from the archive");
    } else if (streak > 1) {
        lines << streakText(streak);
    }
    return lines.join('\n');
}

QString sharedResultText(const Puzzle& puzzle, const Result& result, const Moves& log) {
    QStringList heading{"Orime", titleOf(puzzle.goal->mode())};
    if (!puzzle.name.empty()) {
        heading << QString::fromStdString(puzzle.name);
    }
    return linesOf(heading.join(" · "), result, log).join('\n');
}

QString streakText(int days) {
    return DailyText::tr("%n-day streak", nullptr, days);
}

} // namespace orime
