#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include <QFuture>

#include "app/player/records/clock.h"
#include "app/player/records/results.h"
#include "generator/puzzle/goal.h"

namespace orime {

class Store;

/// What a player has won.
class Wins {
public:
    Wins(Store& store, const Clock& clock) : store_(store), clock_(clock) {}

    /// Of a level or a shared puzzle, by keyOf(goal); 0 if it was never won.
    int bestStars(const std::string& key) const;
    std::optional<BestWin> bestWin(const std::string& key) const;

    /// In any kind of play but ranked.
    std::optional<int> highestParWon(Mode mode) const;

    DailyResult dailyResult(Date date, Mode mode) const;
    const DailyResults& dailyResults() const;

    /// As of today.
    int streak() const;

    QFuture<Statistics> statistics() const;

    /// For each daily from that date on, its first win that counted, and then its best if that is another.
    QFuture<std::vector<DailyLog>> logsToSend(Date since) const;

    /// The share codes of puzzles that were won before their par was proven.
    const std::set<std::string>& unproven() const;
    void setUnproven(const std::string& code, bool isUnproven);

    /// Wins of a shared puzzle that were recorded against a higher, unproven par follow the proof, and so do
    /// its best stars.
    void correctPar(const Goal& goal, int provenPar);

private:
    Store& store_;
    const Clock& clock_;
};

} // namespace orime
