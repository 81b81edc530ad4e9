#include "app/player/session/draft_session.h"

#include <utility>

#include "generator/modes/registry.h"

namespace orime {
namespace {

QString nameOfChangesTo(const Puzzle& original) {
    return "changes/" + QString::fromStdString(keyOf(*original.goal));
}

} // namespace

DraftSession::DraftSession(PuzzleLibrary& library, Mode mode)
    : library_(library),
      draftName_("draft/" + QString::fromStdString(std::string(nameOf(mode)))),
      draft_(Draft::decode(mode, library.draft(draftName_))) {
    appraise();
}

DraftSession::DraftSession(PuzzleLibrary& library, const Puzzle& original, const QString& packId)
    : library_(library),
      draftName_(nameOfChangesTo(original)),
      packId_(packId),
      original_(original),
      draft_(original) {
    if (const QString changed = library.draft(draftName_); !changed.isEmpty()) {
        draft_ = Draft::decode(draft_.mode(), changed);
    }
    appraise();
}

std::optional<Refusal> DraftSession::play(Move move) {
    const std::optional<Draft> before = move.kind == Move::Kind::Fold ? std::nullopt : std::optional(draft_);
    const std::optional<Refusal> refusal = draft_.play(move);
    if (!refusal) {
        remember(before);
        noteChange();
    }
    return refusal;
}

void DraftSession::solveWith(const Folds& folds) {
    Puzzle puzzle = draft_.puzzle().value();
    puzzle.solution = folds;
    remember(std::exchange(draft_, Draft(puzzle)));
    noteChange();
}

void DraftSession::setCut(Fold cut) {
    remember(draft_);
    draft_.setCut(cut);
    noteChange();
}

void DraftSession::setSheet(const ColourSheet& sheet, bool continuesStroke) {
    if (!continuesStroke) {
        remember(draft_);
    }
    draft_.setSheet(sheet);
    noteChange();
}

void DraftSession::setFlatSheet(Sheet sheet) {
    remember(draft_);
    draft_.setFlatSheet(sheet);
    noteChange();
}

void DraftSession::move(Symmetry symmetry) {
    remember(draft_);
    draft_.move(symmetry);
    noteChange();
}

void DraftSession::setName(const QString& name) {
    draft_.setName(name);
    store();
}

std::optional<Move> DraftSession::undo() {
    return travel(past_, future_, &Move::undo);
}

std::optional<Move> DraftSession::redo() {
    return travel(future_, past_, [this] { return Move::folding(draft_.attempt().redoable().front()); });
}

bool DraftSession::hasChanges() const {
    // A puzzle's folds end at its first win, which for a cut may come before the draft's do.
    const std::optional<Puzzle> puzzle = draft_.puzzle();
    return original_ && Draft(*original_).encode() != (puzzle ? Draft(*puzzle) : draft_).encode();
}

void DraftSession::discardChanges() {
    remember(draft_);
    draft_ = Draft(original_.value());
    noteChange();
}

KeptPackPtr DraftSession::pack() const {
    return packId_ == PuzzleLibrary::kMyPuzzles ? nullptr : library_.find(packId_);
}

std::optional<Puzzle> DraftSession::replacedByKeeping() const {
    const KeptPackPtr kept = pack() ? pack() : library_.myPuzzles();
    const Puzzle* replaced = kept->replacedBy(KeptPuzzle(draft_.puzzle().value()));
    if (replaced == nullptr || (original_ && Draft(*replaced).encode() == Draft(*original_).encode())) {
        return std::nullopt;
    }
    return *replaced;
}

void DraftSession::keep() {
    const Puzzle puzzle = draft_.puzzle().value();
    if (pack()) {
        library_.replace(packId_, *original_.value().goal, puzzle);
        library_.setDraft(std::exchange(draftName_, nameOfChangesTo(puzzle)), QString());
    } else {
        library_.keep(PuzzleLibrary::kMyPuzzles.toString(), puzzle);
    }
    original_ = puzzle;
    store();
}

void DraftSession::remember(std::optional<Draft> before) {
    past_.push_back(std::move(before));
    future_.clear();
}

std::optional<Move> DraftSession::travel(History& from, History& to, const std::function<Move()>& overFold) {
    std::optional<Draft> other;
    if (!from.empty()) {
        other = std::move(from.back());
        from.pop_back();
    }
    std::optional<Move> made;
    if (other) {
        other->setName(QString::fromStdString(draft_.name()));
        std::swap(draft_, *other);
    } else {
        made = overFold();
        draft_.play(*made);
    }
    to.push_back(std::move(other));
    noteChange();
    return made;
}

void DraftSession::noteChange() {
    store();
    appraise();
}

void DraftSession::store() {
    library_.setDraft(draftName_, !original_ || hasChanges() ? draft_.encode() : QString());
}

void DraftSession::appraise() {
    search_.cancel();
    verdict_.reset();
    if (const std::optional<Puzzle> puzzle = draft_.puzzle()) {
        search_.run(*puzzle, [this](const Verdict& found) {
            verdict_ = found;
            emit verdictChanged();
        });
    }
    emit verdictChanged();
}

} // namespace orime
