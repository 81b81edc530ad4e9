#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <span>
#include <stop_token>
#include <vector>

#include "sync/server/http/message.h"

namespace orime::server {

/// Work whose clients are waiting, bounded in length and in time. What it sheds is answered with 503.
template <typename Work>
class RequestQueue {
public:
    using Clock = std::chrono::steady_clock;

    struct Item {
        Work work;
        Reply reply;
        Clock::time_point queued;
    };

    using Group = std::span<const Item>;

    explicit RequestQueue(std::size_t capacity, Clock::duration longestWait = kAnswerTime)
        : capacity_(capacity), longestWait_(longestWait) {}

    void push(Work work, Reply reply) {
        std::unique_lock lock(lock_);
        if (items_.size() >= capacity_) {
            lock.unlock();
            shed(reply);
            return;
        }
        items_.push_back({std::move(work), std::move(reply), Clock::now()});
        lock.unlock();
        filled_.notify_one();
    }

    /// Waits for work, and gives the oldest, up to that many. Nothing once it is stopped.
    std::vector<Item> take(std::size_t most, const std::stop_token& stop) {
        std::vector<Item> taken;
        std::unique_lock lock(lock_);
        while (taken.empty() && filled_.wait(lock, stop, [this] { return !items_.empty(); }) &&
               !stop.stop_requested()) {
            for (; !items_.empty() && taken.size() < most; items_.pop_front()) {
                if (!shedIfLate(items_.front())) {
                    taken.push_back(std::move(items_.front()));
                }
            }
        }
        return taken;
    }

    /// True if it has waited too long, and has now been answered.
    bool shedIfLate(const Item& item) const {
        const bool isLate = Clock::now() - item.queued > longestWait_;
        if (isLate) {
            shed(item.reply);
        }
        return isLate;
    }

    std::size_t size() const {
        const std::scoped_lock lock(lock_);
        return items_.size();
    }

private:
    static void shed(const Reply& reply) {
        reply(responseTo({protocol::Code::Unavailable, "the server is busy", std::chrono::seconds(1)}));
    }

    std::size_t capacity_;
    Clock::duration longestWait_;
    mutable std::mutex lock_;
    std::condition_variable_any filled_;
    std::deque<Item> items_;
};

} // namespace orime::server
