#include "sync/client/ranked_connection.h"

#include "sync/protocol/constants.h"

namespace orime::client {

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
    state_ = std::move(state);
    retry_.afterSuccess();
    setTrouble({});
    if (queue_.empty()) {
        isBusy_ = false;
        emit settled();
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
