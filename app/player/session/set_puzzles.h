#pragma once

#include <optional>
#include <vector>

#include <QCoreApplication>
#include <QObject>

#include "app/player/session/par_search.h"
#include "sync/protocol/set_answers.h"

namespace orime {

/// A set's puzzles, read from their codes. No server proves their pars, so this does, one after another.
class SetPuzzles : public QObject {
    Q_OBJECT

public:
    explicit SetPuzzles(const protocol::SetContents& set);

    int size() const { return static_cast<int>(puzzles_.size()); }

    // A place counts from 0.

    /// Nothing for one that only a newer version can read.
    const std::optional<Puzzle>& at(int place) const { return puzzles_.at(place); }

    /// Its number, and any name: "3 · House".
    QString titleAt(int place) const { return titles_.at(place); }

    /// "par 3", or "best known 3" while that is not proven. Empty for one that cannot be read.
    QString parTextAt(int place) const;

    /// By the best par known; 0 unless it is a win.
    int starsOf(const std::optional<protocol::SetResult>& result, int place) const;
    int starsOf(const protocol::SetTable::Member& member) const;

    bool isProving() const { return search_.isRunning(); }

signals:
    /// A search has ended.
    void changed();

private:
    void proveFrom(int place);

    std::vector<std::optional<Puzzle>> puzzles_;
    QStringList titles_;
    ParSearch search_{ParSearch::kFullBudget};
};

} // namespace orime
