#include "app/screens/online/ranked_screen.h"

#include "app/profile/mode_names.h"

namespace orime {

RankedScreen::RankedScreen(client::RankedConnection& connection) : connection_(connection) {
    connect(&connection, &client::RankedConnection::settled, this, &RankedScreen::follow);
    connect(&connection, &client::RankedConnection::troubleChanged, this, &RankedScreen::showTitle);
    follow();
}

void RankedScreen::follow() {
    const std::optional<protocol::Table>& table = connection_.state().value().table;
    isDealing_ = false;
    if (!table) {
        emit backRequested(); // the server has gone back to a backup from before the first deal
        return;
    }
    if (session_ != nullptr && keyOf(*session_->puzzle().goal) == keyOf(*table->goal)) {
        session_->reconcile(*table);
    } else {
        const Mode mode = table->goal->mode();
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
    } else if (const auto& table = state.table; table && !table->scores) {
        status = tr("For practice · %1 in all").arg(status);
    } else if (table && table->attempt().solved()) {
        status = tr("%1 won · %2 in all").arg(table->score().points(table->par)).arg(status);
    } else if (table) {
        status = tr("Worth up to %1 · %2 in all")
                     .arg(Score{table->par, table->hints}.points(table->par))
                     .arg(status);
    }
    setTitle(tr("Ranked · %1").arg(titleOf(session_->puzzle().goal->mode())), status);
}

} // namespace orime
