#pragma once

#include <deque>
#include <map>
#include <string>

#include <QObject>

#include "app/player/session/par_search.h"

namespace orime {

/// Works out the par and difficulty of the puzzles that are on show, one at a time on a worker.
class Appraiser : public QObject {
    Q_OBJECT

public:
    /// Of the puzzle with that key, if it has been found.
    std::optional<Verdict> verdictOf(const std::string& key) const;

    /// Only the latest requests are kept, since earlier ones have scrolled out of sight.
    void request(const std::string& key, const Puzzle& puzzle);
    /// Forgets every request, and leaves the processor to others.
    void rest();

signals:
    void found();

private:
    void searchNext();

    std::map<std::string, Verdict> verdicts_;
    std::deque<std::pair<std::string, Puzzle>> waiting_;
    std::string searching_;
    ParSearch search_{std::chrono::seconds(5), ParSearch::Finds::ParAndDifficulty};
};

} // namespace orime
