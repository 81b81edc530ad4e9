#include "app/player/session/drawing_session.h"

#include <algorithm>
#include <utility>

namespace orime {
namespace {

constexpr auto kDrawingDraft = "drawing";

struct FinderRound {
    bool goesOn = false;
    std::vector<Suggestion> nearest;
};

const Goal* goalOfSuggestion(const Suggestion& suggestion) {
    return suggestion.puzzle.goal.get();
}

Drawing drawingOf(const Trace& trace) {
    return Drawing(trace.outline().corners());
}

} // namespace

DrawingSession::DrawingSession(PuzzleLibrary& library)
    : library_(library), history_{{Drawing::decode(library.draft(kDrawingDraft))}} {
    beginSearch();
}

bool DrawingSession::offersPieces() const {
    return trace() != nullptr && trace()->pieceCount() > 1 && drawing() == drawingOf(*trace());
}

void DrawingSession::change(const Drawing& next) {
    if (next != drawing()) {
        push({next, next.corners().empty() ? nullptr : history_[place_].trace});
    }
}

void DrawingSession::change(const Trace& next) {
    push({drawingOf(next), std::make_shared<const Trace>(next)});
}

void DrawingSession::undo() {
    if (canUndo()) {
        moveTo(place_ - 1);
    }
}

void DrawingSession::redo() {
    if (canRedo()) {
        moveTo(place_ + 1);
    }
}

std::size_t DrawingSession::choice() const {
    return picked_ ? std::ranges::find(suggestions_, goalOfSuggestion(*picked_), goalOfSuggestion) -
                         suggestions_.begin()
                   : 0;
}

void DrawingSession::pick(std::size_t suggestion) {
    picked_ = suggestions_.at(suggestion);
    emit suggestionsChanged();
}

Puzzle DrawingSession::chosenPuzzle() const {
    Puzzle puzzle = chosen().puzzle;
    const KeptPackPtr mine = library_.myPuzzles();
    if (const std::optional<std::size_t> place = mine->placeOf(keyOf(*puzzle.goal))) {
        puzzle.name = mine->at(*place).name;
    }
    return puzzle;
}

void DrawingSession::keep(Puzzle puzzle, const QString& name) {
    library_.keepInMyPuzzles(std::move(puzzle), name);
    emit suggestionsChanged();
}

void DrawingSession::push(State next) {
    history_.resize(place_ + 1);
    history_.push_back(std::move(next));
    moveTo(place_ + 1);
}

void DrawingSession::moveTo(std::size_t place) {
    place_ = place;
    library_.setDraft(kDrawingDraft, drawing().encode());
    beginSearch();
    emit drawingChanged();
    emit suggestionsChanged();
}

void DrawingSession::beginSearch() {
    search_.cancel();
    picked_.reset();
    fault_.reset();
    try {
        searchOn(std::make_shared<Finder>(Outline(drawing().ring()), kFindWhileDrawing));
    } catch (const BadOutline& fault) {
        fault_ = fault;
        suggestions_.clear();
    }
}

void DrawingSession::searchOn(const std::shared_ptr<Finder>& finder) {
    search_.run(
        [finder](const std::stop_token& stop) {
            const bool goesOn = finder->advance(stop);
            return FinderRound{goesOn, finder->suggestions({.stop = stop})};
        },
        [this, finder](const FinderRound& round) {
            if (round.goesOn) {
                searchOn(finder);
            }
            show(round.nearest);
        });
}

void DrawingSession::show(std::vector<Suggestion> found) {
    suggestions_ = std::move(found);
    if (picked_ && choice() == suggestions_.size()) {
        suggestions_.resize(std::min<std::size_t>(suggestions_.size(), kFindWhileDrawing.count - 1));
        suggestions_.push_back(*picked_);
    }
    emit suggestionsChanged();
}

} // namespace orime
