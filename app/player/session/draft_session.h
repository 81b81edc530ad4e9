#pragma once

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

    /// A fold may be played only while the draft is not full.
    std::optional<Refusal> play(Move move);
    void refold(const Folds& folds);
    void setSheet(const ColourSheet& sheet);
    void move(Symmetry symmetry);
    void setName(const QString& name);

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
    void store();
    void appraise();

    PuzzleLibrary& library_;
    QString draftName_;
    QString packId_;
    std::optional<Puzzle> original_;
    Draft draft_;
    std::optional<Verdict> verdict_;
    ParSearch search_{std::chrono::seconds(20), ParSearch::Finds::ParAndDifficulty};
};

} // namespace orime
