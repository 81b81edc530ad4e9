#include "app/player/session/hint_reasons.h"

namespace orime {

HintReasons::HintReasons(PlaySession* session) : QObject(session), session_(*session) {
    connect(session, &PlaySession::hinted, this, &HintReasons::follow);
    connect(session, &PlaySession::moved, this, &HintReasons::follow);
    connect(session, &PlaySession::replaced, this, &HintReasons::follow);
    connect(session, &PlaySession::statusChanged, this, &HintReasons::follow);
    follow();
}

void HintReasons::follow() {
    const std::optional<Hint>& hint = session_.hint();
    const Folds& made = session_.attempt().folds();
    Folds subject;
    if (hint) {
        subject = made;
        subject.push_back(hint->fold);
        subject.resize(subject.size() - hint->undos);
    }
    if (std::exchange(subject_, subject) == subject) {
        return;
    }
    present_ = {};
    worker_.cancel();
    if (hint) {
        worker_.run(
            [puzzle = session_.puzzle(), made, hint = *hint](const std::stop_token& stop) {
                return explainHint(puzzle, made, hint, {.budget = std::chrono::seconds(2), .stop = stop});
            },
            [this](const HintReason& reason) {
                present_ = reason;
                emit found();
            });
    }
}

} // namespace orime
