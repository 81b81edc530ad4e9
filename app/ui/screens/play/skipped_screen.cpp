#include "app/ui/screens/play/skipped_screen.h"

#include <QKeyEvent>

#include "app/player/progress/mode_names.h"
#include "app/ui/common/actions.h"

namespace orime {
namespace {

class SkippedSession : public PlaySession {
public:
    explicit SkippedSession(const Puzzle& skipped) : PlaySession(skipped, Attempt(skipped.goal)) {}

    std::optional<int> priceOf(Aid aid) const override {
        return aid == Aid::Solution ? std::optional(0) : std::nullopt;
    }
};

} // namespace

SkippedScreen::SkippedScreen(const Puzzle& puzzle) : PlayScreen(std::make_unique<SkippedSession>(puzzle)) {
    setTitle(tr("The puzzle that you skipped"), titleOf(puzzle.goal->mode()));
    bar().setCloseText(tr("Next puzzle"));
    connect(&bar(), &PlayBar::solutionClosed, this, &Screen::backRequested);
    session()->ask(Aid::Solution);
}

void SkippedScreen::keyPressEvent(QKeyEvent* event) {
    if (Actions::isKeyOf(Command::Back, event->key())) {
        emit backRequested();
    } else {
        PlayScreen::keyPressEvent(event);
    }
}

} // namespace orime
