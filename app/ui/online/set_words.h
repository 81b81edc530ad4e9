#pragma once

#include <QCoreApplication>

#include "sync/protocol/set_answers.h"

namespace orime {

/// What the screens say of a set, translated.
class SetWords {
    Q_DECLARE_TR_FUNCTIONS(SetWords)

public:
    /// "due tomorrow", or "was due 8 Jan". Empty with no due date.
    static QString due(const protocol::SetContents& set, Date today);

    /// "2 of 6 won".
    static QString wins(int won, int puzzles);

    /// "5 tries · 1 hint".
    static QString effort(const protocol::SetResult& result);

    /// All of a cell of the table, as it is spoken.
    static QString result(const std::optional<protocol::SetResult>& result, int stars);

    static QString unfinished() { return tr("unfinished"); }
    static QString late() { return tr("late"); }
};

} // namespace orime
