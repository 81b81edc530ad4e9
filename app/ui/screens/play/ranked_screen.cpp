#include "app/ui/screens/play/ranked_screen.h"

#include "app/player/progress/mode_names.h"

namespace orime {

RankedScreen::RankedScreen(client::RankedConnection& connection, const protocol::RankedPuzzle& dealt,
                           Profile& profile)
    : PlayScreen(std::make_unique<RankedSession>(connection, dealt, profile)),
      connection_(connection),
      profile_(profile) {
    connect(&connection, &client::RankedConnection::settled, this, &RankedScreen::follow);
    connect(&connection, &client::RankedConnection::troubleChanged, this, &RankedScreen::showTitle);
    offerActions();
    showTitle();
}

void RankedScreen::follow() {
    const std::optional<protocol::RankedPuzzle>& puzzle = connection_.state().value().puzzle;
    isDealing_ = false;
    if (!puzzle) {
        emit backRequested(); // the server has gone back in time, or dealt a mode that this version lacks
        return;
    }
    if (keyOf(*session()->puzzle().goal) == keyOf(*puzzle->goal)) {
        static_cast<RankedSession*>(session())->reconcile(*puzzle);
    } else {
        setSession(std::make_unique<RankedSession>(connection_, *puzzle, profile_));
        offerActions();
    }
    showTitle();
}

void RankedScreen::offerActions() {
    const Mode mode = session()->puzzle().goal->mode();
    setWinActions({{tr("Next puzzle"), [this, mode] { dealNext(mode); }},
                   solutionAction(),
                   {tr("Rankings"), [this, mode] { emit rankingsRequested(mode); }}});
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
        const QString won = tr("%n point(s) won", nullptr, puzzle->score().points(puzzle->par));
        panel().winCard()->setRemark(won);
        status = tr("%1 · %2 in all").arg(won, status);
    } else if (puzzle) {
        status = tr("Worth up to %1 · %2 in all")
                     .arg(Score{puzzle->par, puzzle->hints}.points(puzzle->par))
                     .arg(status);
    }
    setTitle(tr("Ranked · %1").arg(titleOf(session()->puzzle().goal->mode())), status);
}

} // namespace orime
