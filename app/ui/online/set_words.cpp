#include "app/ui/online/set_words.h"

#include <QLocale>

#include "app/player/records/clock.h"
#include "app/ui/online/group_rows.h"
#include "app/ui/puzzles/wording.h"

namespace orime {

QString SetWords::due(const protocol::SetContents& set, Date today) {
    if (!set.due) {
        return {};
    }
    const auto daysLeft = (*set.due - today).count();
    if (daysLeft == 0 || daysLeft == 1) {
        return daysLeft == 0 ? tr("due today") : tr("due tomorrow");
    }
    return (daysLeft > 0 ? tr("due %1") : tr("was due %1"))
        .arg(QLocale().toString(toQDate(*set.due), tr("d MMM", "the format of a due date")));
}

QString SetWords::wins(int won, int puzzles) {
    return tr("%L1 of %L2 won").arg(won).arg(puzzles);
}

QString SetWords::effort(const protocol::SetResult& result) {
    return Wording::listed(
        {Wording::tr("%n tries", nullptr, result.tries),
         result.score.hints > 0 ? GroupRows::tr("%n hint(s)", nullptr, result.score.hints) : QString()});
}

QString SetWords::result(const std::optional<protocol::SetResult>& result, int stars) {
    if (!result) {
        return tr("not tried");
    }
    return Wording::listed({result->isSolved ? Wording::stars(stars) : unfinished(),
                            GroupRows::tr("%n fold(s)", nullptr, result->score.folds), effort(*result),
                            result->isLate ? late() : QString()});
}

} // namespace orime
