#include "app/ui/screens/play/ranked_screen.h"

#include "app/player/progress/mode_names.h"

namespace orime {

RankedScreen::RankedScreen(client::RankedConnection& connection) : connection_(connection) {
    connect(&connection, &client::RankedConnection::settled, this, &RankedScreen::follow);
    connect(&connection, &client::RankedConnection::troubleChanged, this, &RankedScreen::showTitle);
    follow();
}

void RankedScreen::follow() {
    const std::optional<protocol::RankedPuzzle>& puzzle = connection_.state().value().puzzle;
    isDealing_ = false;
    if (!puzzle) {
        emit backRequested(); // the server has gone back to a backup from before the first deal
        return;
    }
    if (session_ != nullptr && keyOf(*session_->puzzle().goal) == keyOf(*puzzle->goal)) {
        session_->reconcile(*puzzle);
    } else {
        const Mode mode = puzzle->goal->mode();
        auto session = std::make_unique<RankedSession>(connection_);
        session_ = session.get();
        setSession(std::move(session), {{tr("Next puzzle"), [this, mode] { dealNext(mode); }},
                                        {tr("Rankings"), [this, mode] { emit rankingsRequested(mode); }}});
    }
    showTitle();
}

void RankedScreen::dealNext(Mode mode) {
    if (!std::exchange(isDealing_, true)) {
        connection_.send(protocol::Next{mode});
        showTitle();
    }
}

void RankedScreen::showTitle() {
    const protocol::RunState& state = connection_.state().value();
    QString status = tr("%n point(s)", nullptr, state.points);
    if (!connection_.trouble().isEmpty()) {
        status = tr("%1 Trying again…").arg(connection_.trouble());
        announce(this, status);
    } else if (isDealing_) {
        status = tr("Dealing…");
    } else if (const auto& puzzle = state.puzzle; puzzle && !puzzle->scores) {
        status = tr("For practice · %1 in all").arg(status);
    } else if (puzzle && puzzle->attempt().solved()) {
        status = tr("%1 won · %2 in all").arg(puzzle->score().points(puzzle->par)).arg(status);
    } else if (puzzle) {
        status = tr("Worth up to %1 · %2 in all")
                     .arg(Score{puzzle->par, puzzle->hints}.points(puzzle->par))
                     .arg(status);
    }
    setTitle(tr("Ranked · %1").arg(titleOf(session_->puzzle().goal->mode())), status);
}

} // namespace orime
