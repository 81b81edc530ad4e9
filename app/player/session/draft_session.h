#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "app/player/library/draft.h"
#include "app/player/library/puzzle_library.h"
#include "app/player/session/par_search.h"

namespace orime {

/// A draft as the studio's editor drives it. Each change is stored as it is made, so leaving loses nothing,
/// and its par is searched for on a worker thread.
class DraftSession : public QObject {
    Q_OBJECT

public:
    /// The new puzzle of that mode, as it was left.
    DraftSession(PuzzleLibrary& library, Mode mode);
    /// That puzzle, with any changes that were made to it and not kept. If it is from a pack other than "My
    /// puzzles", which gathers every version, it is edited in that pack.
    DraftSession(PuzzleLibrary& library, const Puzzle& original, const QString& packId = {});

    const Draft& draft() const { return draft_; }
    /// Nothing while the paper is flat, or the search goes on.
    const std::optional<Verdict>& verdict() const { return verdict_; }

    /// A fold or a reset. A fold may be played only while the draft is not full.
    std::optional<Refusal> play(Move move);
    /// Puts other folds for the same target in the place of its own.
    void solveWith(const Folds& folds);
    void setCut(Fold cut);
    /// All the cells of one stroke are undone together.
    void setSheet(const ColourSheet& sheet, bool continuesStroke = false);
    void setFlatSheet(Sheet sheet);
    void move(Symmetry symmetry);
    void setName(const QString& name);

    /// Every change but a name's can be undone, and after those the folds that the draft was opened with.
    bool canUndo() const { return !past_.empty() || !draft_.attempt().folds().empty(); }
    bool canRedo() const { return !future_.empty() || !draft_.attempt().redoable().empty(); }
    /// Each gives the move that it made, unless the change was of another kind than a fold.
    std::optional<Move> undo();
    std::optional<Move> redo();

    /// Whether it differs from the puzzle that was opened, or last kept.
    bool hasChanges() const;
    void discardChanges();

    /// The pack in which it is edited; null if it goes to "My puzzles".
    KeptPackPtr pack() const;
    /// Another of that pack's puzzles that keep() would write over.
    std::optional<Puzzle> replacedByKeeping() const;
    /// Puts it there. It must have folds. Throws InputError.
    void keep();

signals:
    void verdictChanged();

private:
    /// For each change, the draft on its other side. A fold needs none, since the draft itself can undo it.
    using History = std::vector<std::optional<Draft>>;

    void remember(std::optional<Draft> before);
    std::optional<Move> travel(History& from, History& to, const std::function<Move()>& overFold);
    void noteChange();
    void store();
    void appraise();

    PuzzleLibrary& library_;
    QString draftName_;
    QString packId_;
    std::optional<Puzzle> original_;
    Draft draft_;
    History past_;
    History future_;
    std::optional<Verdict> verdict_;
    ParSearch search_{std::chrono::seconds(20), ParSearch::Finds::ParAndDifficulty};
};

} // namespace orime
