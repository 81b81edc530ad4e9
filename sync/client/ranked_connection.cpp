#include "sync/client/ranked_connection.h"

#include <algorithm>

#include "sync/protocol/constants.h"

namespace orime::client {

namespace {

/// Nothing unless the folds solve it: another of the player's games may have dealt in between.
std::optional<Puzzle> skippedPuzzle(const std::optional<protocol::RunState>& before,
                                    const protocol::RunState& after) {
    if (!after.skipped || !before || !before->puzzle) {
        return std::nullopt;
    }
    const GoalPtr& goal = before->puzzle->goal;
    Attempt attempt(goal);
    const bool areLegal = std::ranges::all_of(
        *after.skipped, [&](Fold fold) { return !attempt.solved() && !attempt.play(Move::folding(fold)); });
    if (!areLegal || !attempt.solved()) {
        return std::nullopt;
    }
    return Puzzle{.goal = goal, .solution = after.skipped, .par = static_cast<int>(after.skipped->size())};
}

} // namespace

RankedConnection::RankedConnection(Link& link) : link_(link) {
    connect(&retry_, &QTimer::timeout, this, &RankedConnection::transmit);
}

void RankedConnection::refresh() {
    if (!isBusy_) {
        isBusy_ = true;
        transmit();
        emit unsettled();
    }
}

void RankedConnection::send(const protocol::RunMove& move) {
    queue_.push_back(move);
    refresh();
}

/// Neither the state nor the first move changes until an answer comes, so a retry sends the same bytes.
void RankedConnection::transmit() {
    const bool isMove = !queue_.empty();
    const std::string body = isMove ? protocol::RunRequest{link_.membership().session.player,
                                                           state_.value().revision, queue_.front()}
                                          .encode()
                                    : "";
    link_.send(protocol::kRunPath, body, this,
               [this, isMove](const Answer& answer) { receive(isMove, answer); });
}

void RankedConnection::receive(bool wasMove, const Answer& answer) {
    if (wasMove && answer.isFinalRefusal()) {
        queue_.clear();
        transmit();
        return;
    }
    std::optional<protocol::RunState> state = answer.read<protocol::RunState>();
    if (!state) {
        retry_.afterFailure(answer.retryAfter);
        setTrouble(answer.reason());
        return;
    }
    if (wasMove && answer.isOk()) {
        queue_.pop_front();
    } else if (wasMove || !state_ || state->revision != state_->revision) {
        queue_.clear(); // they were made on paper that the server does not have
    }
    const std::optional<Puzzle> usedUp = wasMove ? skippedPuzzle(state_, *state) : std::nullopt;
    state_ = std::move(state);
    retry_.afterSuccess();
    setTrouble({});
    if (queue_.empty()) {
        isBusy_ = false;
        emit settled();
        if (usedUp) {
            emit skipped(*usedUp);
        }
    } else {
        transmit();
    }
}

void RankedConnection::setTrouble(const QString& trouble) {
    if (trouble != trouble_) {
        trouble_ = trouble;
        emit troubleChanged();
    }
}

} // namespace orime::client
