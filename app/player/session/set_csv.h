#pragma once

#include <QByteArray>
#include <QCoreApplication>
#include <QLocale>

#include "app/player/session/set_puzzles.h"

namespace orime {

/// A set's table as a file for a spreadsheet: a row for each member, with five columns for each puzzle.
class SetCsv {
    Q_DECLARE_TR_FUNCTIONS(SetCsv)

public:
    /// The locale is the spreadsheet's. Where it has a decimal comma, it expects semicolons between the
    /// cells.
    static QByteArray of(const protocol::SetTable& table, const SetPuzzles& puzzles, const QLocale& locale);

private:
    static QStringList headings(const SetPuzzles& puzzles);
    static QStringList cellsOf(const protocol::SetTable::Member& member, const SetPuzzles& puzzles);
};

} // namespace orime
