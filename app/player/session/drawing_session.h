#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

#include "app/pictures/trace.h"
#include "app/player/async/background.h"
#include "app/player/library/drawing.h"
#include "app/player/library/puzzle_library.h"
#include "generator/find/finder.h"

namespace orime {

/// A drawing as the studio drives it. Each change is stored as it is made, and the nearest foldable shapes
/// are searched for on a worker thread.
class DrawingSession : public QObject {
    Q_OBJECT

public:
    /// With the drawing as it was left.
    DrawingSession(PuzzleLibrary& library);

    const Drawing& drawing() const { return history_[place_].drawing; }
    /// Why it is no outline, if it is none.
    const std::optional<BadOutline>& fault() const { return fault_; }

    /// The picture that lies under it, or null. It stays until the drawing is emptied, and is not stored.
    const Trace* trace() const { return history_[place_].trace.get(); }
    /// Whether the drawing is still the outline of a picture that has several pieces.
    bool offersPieces() const;

    void change(const Drawing& next);
    /// Its outline takes the drawing's place.
    void change(const Trace& next);
    bool canUndo() const { return place_ > 0; }
    bool canRedo() const { return place_ + 1 < history_.size(); }
    void undo();
    void redo();

    /// The nearest first, each with its par. Those of the last drawing stay for the moment until there are
    /// new ones.
    const std::vector<Suggestion>& suggestions() const { return suggestions_; }
    bool isSearching() const { return search_.isRunning(); }

    /// The one that was picked, or else the first. There must be one.
    std::size_t choice() const;
    const Suggestion& chosen() const { return suggestions_.at(choice()); }
    /// It stays among the suggestions from now on, whatever else is found for this drawing.
    void pick(std::size_t suggestion);

    /// The chosen puzzle, under the name that it has in "My puzzles".
    Puzzle chosenPuzzle() const;

    /// Whether "My puzzles" has that target.
    bool isKept(const Goal& goal) const { return library_.isInMyPuzzles(goal); }
    /// Puts it in "My puzzles". Throws InputError.
    void keep(Puzzle puzzle, const QString& name);

signals:
    void drawingChanged();
    /// Also when the choice changes, or the search ends.
    void suggestionsChanged();

private:
    struct State {
        Drawing drawing;
        std::shared_ptr<const Trace> trace;
    };

    void push(State next);
    void moveTo(std::size_t place);
    void beginSearch();
    void searchOn(const std::shared_ptr<Finder>& finder);
    void show(std::vector<Suggestion> found);

    PuzzleLibrary& library_;
    std::vector<State> history_;
    std::size_t place_ = 0;
    std::optional<BadOutline> fault_;
    std::vector<Suggestion> suggestions_;
    std::optional<Suggestion> picked_;
    Background search_;
};

} // namespace orime
