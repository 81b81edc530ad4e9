#pragma once

#include <atomic>
#include <mutex>
#include <set>
#include <thread>

#include "tests/sync/support/wire_player.h"

namespace orime::test {

/// Players who keep winning or skipping ranked games, and winning dailies and a set, through any fault, as
/// the protocol tells a client to, and keep their own account of what the server has acknowledged.
class Crowd {
public:
    Crowd(const QString& address, int players);

    /// Until that many more moves have been acknowledged.
    void awaitMoves(int count) const;

    /// Lets each finish its game, and fails the test unless the database holds exactly their account.
    void finishAndCheck(const ServerProcess& server);

    /// Requests that had to be sent again.
    int retries() const { return retries_; }

private:
    void playOnePlayer(const QString& address, const std::stop_token& stop);
    void move(WirePlayer& player, const std::string& text);

    std::atomic<int> moves_ = 0;
    std::atomic<int> retries_ = 0;
    std::mutex lock_;
    std::set<std::string> account_; ///< "player|revision|points|dailies|sets|wins in them|games|rating"
    std::vector<std::jthread> threads_;
};

} // namespace orime::test
