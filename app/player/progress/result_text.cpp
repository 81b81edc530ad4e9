#include "app/player/progress/result_text.h"

#include <QCoreApplication>
#include <QStringList>

#include "app/input/sheet_titles.h"
#include "app/player/progress/mode_names.h"
#include "app/player/records/clock.h"
#include "app/player/records/daily.h"

namespace orime {
namespace {

class DailyText {
    Q_DECLARE_TR_FUNCTIONS(DailyText)
};

QStringList linesOf(const QString& heading, const Result& result, const Moves& log) {
    const Score score = result.score;
    const QStringList facts{
        starRowOf(result.stars()), DailyText::tr("%n fold(s), par %1", nullptr, score.folds).arg(result.par),
        score.hints == 0 ? DailyText::tr("no hints") : DailyText::tr("%n hint(s)", nullptr, score.hints)};
    QStringList lines{heading, facts.join(" · ")};
    if (!log.empty()) {
        const int tries = triesOf(log);
        lines << squaresOf(log) + " · " +
                     (tries > std::ssize(foldsThatStayed(log)) ? DailyText::tr("%n try(s)", nullptr, tries)
                                                               : DailyText::tr("no fold undone"));
    }
    return lines;
}

} // namespace

QString starRowOf(int stars) {
    return QString(stars, u'★') + QString(kMaxStars - stars, u'☆');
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

QString dayResultText(Date date, const DailyResults& results, int streak) {
    QStringList lines{"Orime " + toQDate(date).toString(Qt::ISODate)};
    for (const Mode mode : kModes) {
        const auto found = results.find({date, mode});
        if (const std::optional<Score> score =
                found != results.end() ? found->second.counted : std::nullopt) {
            const int par = requestFor(DailyOrigin{mode, date}).puzzle.par.value();
            lines << QStringList{starRowOf(score->stars(par)), titleOf(mode), squaresOf(found->second.log)}
                         .join(' ');
        }
    }
    if (streak > 1) {
        lines << streakText(streak);
    }
    return lines.join('\n');
}

QString sharedResultText(const Puzzle& puzzle, const Result& result, const Moves& log, const QString& pack,
                         int number) {
    QStringList heading{"Orime", titleOf(puzzle.goal->mode())};
    if (const QString sheet = otherSheetOf(*puzzle.goal); !sheet.isEmpty()) {
        heading << sheet;
    }
    if (!pack.isEmpty()) {
        heading << pack << DailyText::tr("Puzzle %1").arg(number);
    }
    if (!puzzle.name.empty()) {
        heading << QString::fromStdString(puzzle.name);
    }
    return linesOf(heading.join(" · "), result, log).join('\n');
}

QString streakText(int days) {
    return DailyText::tr("%n-day streak", nullptr, days);
}

} // namespace orime
