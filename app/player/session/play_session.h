#pragma once

#include <optional>

#include <QObject>

#include "app/player/background.h"
#include "game/attempt.h"
#include "game/hint.h"
#include "game/score.h"

namespace orime {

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

    /// The hint that stands, until the next move.
    const std::optional<Hint>& hint() const { return hint_; }

    /// Whether the next hint would lower the most stars that can still be won.
    bool hintCostsStar() const;

    bool acceptsMoves() const { return !attempt_.solved() && pause_.isEmpty(); }

    /// Why no moves are taken for now; empty if they are.
    const QString& pause() const { return pause_; }

    // These do nothing unless acceptsMoves().
    void fold(Fold fold);
    void undo();
    void redo();
    void reset();
    void askHint();

    /// Undoes or redoes until that many folds are in the paper.
    void goToStep(int folds);

    /// Finds a shortest solution to show after the win, and gives it by solutionFound().
    virtual void revealSolution();

signals:
    /// The player's move has been made. A hint is a move only when it is charged.
    void moved(orime::Move move);
    void refused(orime::Refusal refusal);

    /// The search for a hint has begun; hinted() follows, unless a move comes first.
    void seekingHint();
    void hinted();

    /// The whole attempt is another: see adopt().
    void replaced();

    /// Par or the pause has changed.
    void statusChanged();
    void solutionFound(const orime::Folds& shortest);

protected:
    /// Gets a hint from somewhere, and ends by showHint() or adopt(). By default it searches.
    virtual void seekHint();

    /// Charges the hint, unless it is free.
    void showHint(Hint hint);

    /// Takes another's word for the state of the attempt.
    void adopt(Attempt attempt, std::optional<Hint> hint);

    void setPause(const QString& reason);

private:
    void play(Move move);

    Puzzle puzzle_;
    Attempt attempt_;
    std::optional<Hint> hint_;
    QString pause_;
    Background parSearch_;
    Background search_;
};

} // namespace orime
