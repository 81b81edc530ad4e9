#include "app/ui/screens/play/play_on_screen.h"

namespace orime {
namespace {

class UnscoredSession : public PlaySession {
public:
    using PlaySession::PlaySession;

    bool isScored() const override { return false; }
    std::optional<int> priceOf(Aid /*aid*/) const override { return std::nullopt; }
};

Attempt attemptAfter(const GoalPtr& goal, const Folds& made) {
    Attempt attempt(goal);
    for (const Fold fold : made) {
        attempt.play(Move::folding(fold));
    }
    return attempt;
}

} // namespace

PlayOnScreen::PlayOnScreen(const Puzzle& puzzle, const Folds& made)
    : PlayScreen(std::make_unique<UnscoredSession>(puzzle, attemptAfter(puzzle.goal, made))) {
    setTitle(tr("Playing on"), tr("Nothing here is scored or saved"));
    setWinActions({{tr("Back to the review"), [this] { emit backRequested(); }}});
}

} // namespace orime
