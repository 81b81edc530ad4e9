#pragma once

#include <optional>

#include <QObject>

#include "app/player/async/background.h"
#include "app/player/records/practice_rating.h"
#include "app/player/session/par_search.h"
#include "app/player/session/pencil.h"
#include "game/attempt.h"
#include "game/hint.h"
#include "game/last_fold.h"
#include "game/score.h"
#include "game/tries.h"

namespace orime {

enum class Aid : std::uint8_t { NextFold, LastFold, Solution };

/// Hints that an attempt took over from earlier ones at its puzzle.
struct CarriedHints {
    int count = 0;
    bool areFromToday = true; ///< else the attempt has been open since an earlier day
};

/// An attempt as the play screen drives it, with its searches on a worker thread. By itself it saves nothing;
/// a subclass keeps the moves in a profile, or sends them to a server.
class PlaySession : public QObject {
    Q_OBJECT

public:
    /// A puzzle with no par must have a solution, and its par is then searched for.
    PlaySession(Puzzle puzzle, Attempt attempt);

    const Puzzle& puzzle() const { return puzzle_; }
    const Attempt& attempt() const { return attempt_; }

    /// The best known, unless parIsProven().
    int par() const;
    bool parIsProven() const { return puzzle_.par.has_value(); }

    Score score() const { return {static_cast<int>(attempt_.folds().size()), attempt_.hints()}; }

    /// Tries that were made and taken back before attempt() began, of which only their number is known.
    int earlierTries() const { return earlierTries_; }
    int tries() const { return earlierTries_ + triesOf(attempt_.moves()); }

    /// The hint that stands, until the paper changes otherwise than it says.
    const std::optional<Hint>& hint() const { return hint_; }

    /// What the player should be told of as the puzzle opens. Nothing from their next move on.
    virtual std::optional<CarriedHints> carriedHints() const { return std::nullopt; }

    /// Once it has been taken, for the rest of the attempt.
    const std::optional<LastFoldHint>& lastFold() const { return lastFold_; }
    Pencil& pencil() { return pencil_; }
    const Pencil& pencil() const { return pencil_; }
    /// Where the puzzle is long enough to need it, or the player has notes already.
    bool offersPencil() const { return par() >= Pencil::kLeastPar || pencil_.notes() != Notes(); }

    /// The most stars that this attempt can still win, or after a win the next, with that many more hints.
    int starsInReach(int moreHints = 0) const;
    /// Else a win earns no stars.
    virtual bool isScored() const { return true; }

    /// How many hints it would count as. Nothing if it is not to be had now.
    virtual std::optional<int> priceOf(Aid aid) const;
    /// What giving up now would do to a rating. Nothing if no rating would change.
    virtual std::optional<RatingChange> costOfGivingUp() const { return std::nullopt; }
    /// Does nothing if it has no price. hinted() or solutionFound() follows.
    void ask(Aid aid);

    bool acceptsMoves() const { return !attempt_.solved() && pause_.isEmpty(); }

    /// Why no moves are taken for now; empty if they are.
    const QString& pause() const { return pause_; }

    // These do nothing unless acceptsMoves().
    void fold(Fold fold);
    void undo();
    void redo();
    void reset();

    /// Undoes or redoes until that many folds are in the paper.
    void goToStep(int folds);

signals:
    /// The player's move has been made. A hint is a move only when it is charged.
    void moved(orime::Move move);
    void refused(orime::Refusal refusal);

    /// The search for a hint has begun; hinted() follows, unless a move comes first.
    void seekingHint();
    void hinted(orime::Aid aid);

    /// The whole attempt is another: see adopt().
    void replaced();

    /// Par, the pause or the hint that stands has changed.
    void statusChanged();

    /// That many of its first folds are in the player's paper already.
    void solutionFound(const orime::Folds& shortest, int foldsMade);

protected:
    /// Gets a hint from somewhere, and ends by showHint() or adopt(). By default it searches.
    virtual void seekHint();
    /// Likewise, by showLastFold().
    virtual void seekLastFold();
    /// Gives a shortest solution by solutionFound(): one that goes on from the paper, if there is any.
    virtual void revealSolution();

    /// Charges the hint, unless it is free.
    void showHint(Hint hint);
    void showLastFold(LastFoldHint last);

    /// Takes another's word for the state of the attempt.
    void adopt(Attempt attempt, std::optional<Hint> hint, std::optional<LastFoldHint> last);

    /// The same for a saved attempt, whose hints are searched for again.
    void resume(Attempt attempt);

    void setPause(const QString& reason);
    /// Pauses for good.
    void abandon(const QString& reason);
    void setEarlierTries(int tries);

private:
    /// Only a shared puzzle of very many folds comes near it.
    static constexpr std::chrono::seconds kHintBudget{8};

    void play(Move move);
    void recallHints();
    void revealShortest();

    Puzzle puzzle_;
    Attempt attempt_;
    std::optional<Hint> hint_;
    std::optional<LastFoldHint> lastFold_;
    Pencil pencil_{puzzle_.goal};
    QString pause_;
    int earlierTries_ = 0;
    ParSearch parSearch_{ParSearch::kFullBudget};
    ParSearch solutionSearch_{kHintBudget};
    Background finishSearch_;
    Background hintSearch_;
    Background lastFoldSearch_;
};

} // namespace orime
