#pragma once

#include <limits>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include <QFuture>
#include <QObject>

#include "app/player/records/clock.h"
#include "app/player/records/play_request.h"
#include "app/player/records/practice_rating.h"
#include "app/player/records/results.h"

namespace orime {

class Store;

/// A player's practice ratings. Only the first attempt at a puzzle of My level counts for them.
class Practice : public QObject {
public:
    Practice(Store& store, const Clock& clock);

    Rating rating(Mode mode) const;

    /// The starting rating, then the one after each puzzle; of those, the last `most`. Empty before the first
    /// puzzle.
    QFuture<std::vector<RatingPoint>> ratingHistory(Mode mode,
                                                    int most = std::numeric_limits<int>::max()) const;

    /// The par that My level deals. Until there is a rated game, it is the highest won with three stars.
    int level(Mode mode) const;

    /// The last few wins, the oldest first.
    std::vector<Result> recentWins(Mode mode) const;

    /// The likenesses of the puzzles that were lately won or given up, the newest first.
    QFuture<std::vector<std::string>> practised(Mode mode) const;

    /// Asks the disk whether the puzzle has been rated before, so that the calls below need not wait for it.
    void lookUp(const PlayRequest& request);

    /// What giveUp() would do. Nothing unless the puzzle counts.
    std::optional<RatingChange> costOfGivingUp(const PlayRequest& request);

    /// Rates the puzzle as lost, if it counts. Its attempt stays open.
    void giveUp(const PlayRequest& request);

    /// Keeps a puzzle that was left for good from being dealt again soon.
    void noteSkipped(const PlayRequest& request);

    /// Rates the puzzle as won, if it counts.
    void noteWin(const PlayRequest& request, const Result& result);

private:
    bool counts(const PlayRequest& request);
    void rate(const PlayRequest& request, int par, double outcome);

    Store& store_;
    const Clock& clock_;
    std::map<std::string, QFuture<bool>> wasRated_; ///< the disk's answers, by the puzzle's key
};

} // namespace orime
