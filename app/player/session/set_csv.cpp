#include "app/player/session/set_csv.h"

#include <algorithm>

namespace orime {
namespace {

/// Quotes do not stop a spreadsheet from taking `=1+1` for a formula, or `007` and `1/2` for a number and a
/// date. An apostrophe does, so it goes before whatever begins with no letter.
QString textCell(QString text) {
    if (!QChar::isLetter(text.toUcs4().value(0))) {
        text.prepend(u'\'');
    }
    return u'"' + text.replace(u'"', QStringLiteral("\"\"")) + u'"';
}

} // namespace

QByteArray SetCsv::of(const protocol::SetTable& table, const SetPuzzles& puzzles, const QLocale& locale) {
    const QChar separator = locale.decimalPoint() == u"," ? u';' : u',';
    QStringList lines{headings(puzzles).join(separator)};
    for (const protocol::SetTable::Member& member : table.entries) {
        lines << cellsOf(member, puzzles).join(separator);
    }
    // Without the byte order mark, Excel reads UTF-8 as the system's old code page.
    return "\xEF\xBB\xBF" + lines.join(u"\r\n").toUtf8() + "\r\n";
}

QStringList SetCsv::headings(const SetPuzzles& puzzles) {
    QStringList cells{tr("Nickname"), tr("Rank"), tr("Wins"), tr("Stars")};
    for (int place = 0; place < puzzles.size(); ++place) {
        const QString par = puzzles.parTextAt(place);
        cells << tr("Puzzle %1").arg(puzzles.titleAt(place)) + (par.isEmpty() ? par : " (" + par + ')');
        for (const QString& heading : {tr("Stars"), tr("Folds"), tr("Hints"), tr("Tries")}) {
            cells << heading + u' ' + QString::number(place + 1);
        }
    }
    std::ranges::transform(cells, cells.begin(), textCell);
    return cells;
}

QStringList SetCsv::cellsOf(const protocol::SetTable::Member& member, const SetPuzzles& puzzles) {
    QStringList cells{textCell(QString::fromStdString(member.nickname)), QString::number(member.rank),
                      QString::number(member.totals().wins), QString::number(puzzles.starsOf(member))};
    for (int place = 0; place < puzzles.size(); ++place) {
        const std::optional<protocol::SetResult> result = member.resultAt(place);
        if (!result) {
            cells << QStringList(5);
            continue;
        }
        const QString won = result->isLate ? tr("won late") : tr("won");
        cells << textCell(result->isSolved ? won : tr("unfinished"));
        for (const int count :
             {puzzles.starsOf(result, place), result->score.folds, result->score.hints, result->tries}) {
            cells << QString::number(count);
        }
    }
    return cells;
}

} // namespace orime
