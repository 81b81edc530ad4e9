#pragma once

#include <functional>
#include <optional>
#include <string>

#include <QFuture>
#include <QObject>

#include "app/player/profile/practice.h"
#include "app/player/records/notes.h"
#include "game/attempt.h"

namespace orime {

struct AttemptId;
struct OpenAttempt;

/// An attempt that was won, or skipped after some folds.
struct RecentAttempt {
    PlayRequest again; ///< plays its puzzle again, unrated
    Moves moves;
    Date day;                   ///< on which it ended
    std::optional<Score> score; ///< of a win
    Figure paper;               ///< as it was left
};

/// Owns each attempt from its first move to its win. A hint counts in all that are open at its puzzle.
class Attempts : public QObject {
    Q_OBJECT

public:
    Attempts(Store& store, Practice& practice, const Clock& clock)
        : store_(store), practice_(practice), clock_(clock) {}

    /// The open attempt at this puzzle, with its undo history; else a new one, with today's hints carried
    /// over. It comes back solved if a winning move was saved and finish() never followed.
    Attempt begin(const PlayRequest& request);

    /// Whether that is what begin() and notesOf() would give, at less cost.
    bool holds(const PlayRequest& request, const Attempt& attempt, const Notes& notes) const;

    /// The attempt must have been begun.
    bool wasBegunToday(const PlayRequest& request) const;

    /// Call when a practice puzzle is dealt. A rated one waits from then on, until it is won or skipped.
    void noteDealt(const PlayRequest& request);

    /// Call after every move. For the winning one, finish() alone is enough.
    void save(const PlayRequest& request, const Attempt& attempt);

    /// Of the open attempt. They go with it at its win.
    Notes notesOf(const PlayRequest& request) const;

    /// Saves the attempt too, even if it has no move yet. Notes on a solved one are ignored.
    void saveNotes(const PlayRequest& request, const Attempt& attempt, const Notes& notes);

    /// Records a solved attempt, rates it if it counts, and closes it. `par` is the best known where it is
    /// not proven.
    Result finish(const PlayRequest& request, const Attempt& attempt, int par);

    /// Gives a practice puzzle up, and closes its attempt.
    void skip(const PlayRequest& request);

    /// How many hints watching the solution would add: to this attempt, or to today's next if this is won.
    int priceOfWatching(const PlayRequest& request, const Attempt& attempt) const;

    /// Raises today's hints at this puzzle to two, and those of an open attempt, unless it has three stars.
    /// begin() again to see the new count; finish() uses it in any case.
    void noteSolutionWatched(const Goal& goal);

    /// The attempt with the latest move that is not yet won, for "continue".
    std::optional<PlayRequest> newestOpen();

    /// The rated practice puzzle that must be won or skipped before the mode deals another at My level.
    std::optional<PlayRequest> waitingPractice(Mode mode);

    /// Whether begin() would resume an attempt that waits, or has moves or notes in it.
    bool isOpen(const PlayRequest& request) const;

    SetLogs setLogs() const;

    /// Whether any attempt at that goal is open. It is then not to be reviewed.
    bool isOpen(const Goal& goal) const;

    static constexpr int kMostRecent = 20;

    /// Of any kind of play, the latest first.
    QFuture<std::vector<RecentAttempt>> recent() const;

signals:
    /// A daily that counts was won.
    void dailyWon(const orime::DailyLog& log);

    /// What stands at a puzzle of a set may be another log.
    void setPlayed(bool isWon);

private:
    OpenAttempt& update(const AttemptId& id, const PlayRequest& request, const Attempt& attempt);
    OpenAttempt& openAfresh(const AttemptId& id, const PlayRequest& request);
    std::optional<PlayRequest> newestOpenOf(
        const std::function<bool(const AttemptId&, const OpenAttempt&)>& isWanted);
    void keep(const AttemptId& id, const OpenAttempt& saved);
    void keepAsRecent(const AttemptId& id, OpenAttempt closed);
    void dropUnratedDealsBut(const AttemptId& id);
    int hintsToday(const std::string& key) const;
    void chargeHints(const std::string& key, int count);
    void setAside(const AttemptId& id, const std::string& cause);

    Store& store_;
    Practice& practice_;
    const Clock& clock_;
};

} // namespace orime
