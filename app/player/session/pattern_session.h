#pragma once

#include <optional>
#include <vector>

#include <QObject>

#include "app/player/async/background.h"
#include "app/player/library/puzzle_library.h"
#include "app/player/library/stencil.h"
#include "generator/modes/cut/pattern_verdict.h"

namespace orime {

/// A painted Cut pattern as the studio drives it. Each change is stored as it is made, and its fewest folds
/// are searched for on a worker thread.
class PatternSession : public QObject {
    Q_OBJECT

public:
    /// With the pattern as it was left.
    explicit PatternSession(PuzzleLibrary& library);

    const Stencil& stencil() const { return stencil_; }

    /// All the tiles of one stroke are undone together. Undo leaves the choice of tile and mirrors alone.
    void change(const Stencil& next, bool continuesStroke = false);

    bool canUndo() const { return !past_.empty(); }
    bool canRedo() const { return !future_.empty(); }
    void undo() { travel(past_, future_); }
    void redo() { travel(future_, past_); }

    /// Nothing while the search goes on.
    const std::optional<PatternVerdict>& verdict() const { return verdict_; }

    /// For a pattern that has no way: the nearest that has, once it is found.
    const std::optional<Puzzle>& nearest() const { return nearest_; }
    void takeNearest();

    /// Puts its puzzle, which it must have, in "My puzzles". Throws InputError.
    void keep(const QString& name);
    bool isKept() const;

signals:
    void stencilChanged();
    /// Also when the nearest is found.
    void verdictChanged();

private:
    void travel(std::vector<Lattice>& from, std::vector<Lattice>& to);
    void show(const Stencil& next);
    void appraise();

    PuzzleLibrary& library_;
    Stencil stencil_;
    std::vector<Lattice> past_;
    std::vector<Lattice> future_;
    std::optional<PatternVerdict> verdict_;
    std::optional<Puzzle> nearest_;
    Background search_;
};

} // namespace orime
