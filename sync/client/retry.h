#pragma once

#include <algorithm>
#include <chrono>

#include <QRandomGenerator>
#include <QTimer>

namespace orime::client {

/// A timer that waits twice as long after each failure.
class Retry : public QTimer {
public:
    explicit Retry(std::chrono::milliseconds longest) : longest_(longest) { setSingleShot(true); }

    /// Part of the wait is random, so that a server that comes back is not met by everyone at once.
    void afterFailure(std::chrono::seconds atLeast) {
        const auto jitter = wait_ * QRandomGenerator::global()->bounded(50) / 100;
        start(std::max<std::chrono::milliseconds>(wait_, atLeast) + jitter);
        wait_ = std::min(2 * wait_, longest_);
    }

    void afterSuccess() { wait_ = kShortest; }

private:
    static constexpr std::chrono::milliseconds kShortest{500};

    std::chrono::milliseconds longest_;
    std::chrono::milliseconds wait_ = kShortest;
};

} // namespace orime::client
