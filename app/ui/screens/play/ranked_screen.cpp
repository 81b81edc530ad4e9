#include "app/ui/screens/play/ranked_screen.h"

#include "app/player/progress/mode_names.h"
#include "app/ui/common/speech.h"
#include "app/ui/online/give_up_question.h"
#include "app/ui/puzzles/wording.h"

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
        ranked().reconcile(*puzzle);
    } else {
        setSession(std::make_unique<RankedSession>(connection_, *puzzle, profile_));
        offerActions();
    }
    showTitle();
}

void RankedScreen::offerActions() {
    offerSkip([this] { askToGiveUp(this, [this] { dealNext(); }); });
    const Mode mode = session()->puzzle().goal->mode();
    setWinActions({{tr("Next puzzle"), [this] { dealNext(); }},
                   {tr("Rankings"), [this, mode] { emit rankingsRequested(mode); }}});
}

void RankedScreen::dealNext() {
    if (!std::exchange(isDealing_, true)) {
        ranked().dealNext();
        showTitle();
    }
}

std::optional<int> RankedScreen::rating() const {
    const auto& ratings = connection_.state().value().ratings;
    const auto found = ratings.find(session()->puzzle().goal->mode());
    return found == ratings.end() ? std::nullopt : std::optional(found->second.rating);
}

QString RankedScreen::ratingLine() const {
    const std::optional<int> after = rating();
    return after ? Wording::ratingChange(ratingBefore_.value_or(*after), *after) : QString();
}

void RankedScreen::showTitle() {
    const protocol::RunState& state = connection_.state().value();
    const bool isWon = state.puzzle && state.puzzle->attempt().solved();
    if (!isWon) {
        ratingBefore_ = rating();
    }
    const QString won = isWon && state.puzzle->scores
                            ? tr("%n point(s) won", nullptr, state.puzzle->score().points(state.puzzle->par))
                            : QString();
    result().setRemark(isWon ? Wording::listed({won, ratingLine()}) : QString());

    QString status = tr("%n point(s)", nullptr, state.points);
    if (!connection_.trouble().isEmpty()) {
        status = tr("%1 Trying again…").arg(connection_.trouble());
        announce(this, status);
    } else if (isDealing_) {
        status = tr("Dealing…");
    } else if (const auto& puzzle = state.puzzle; puzzle && !puzzle->scores) {
        status = tr("For your rating alone · %1 in all").arg(status);
    } else if (isWon) {
        status = tr("%1 · %2 in all").arg(won, status);
    } else if (puzzle) {
        status = tr("Worth up to %1 · %2 in all")
                     .arg(Score{puzzle->par, puzzle->hints}.points(puzzle->par))
                     .arg(status);
    }
    setTitle(tr("Ranked · %1").arg(titleOf(session()->puzzle().goal->mode())), status);
}

} // namespace orime
