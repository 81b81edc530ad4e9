#include "app/ui/sound/sound_thread.h"

#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>

#include "app/ui/sound/sound_output.h"

namespace orime {
namespace {

/// Longer than any sound and any output's delay. A closed output costs no processor time, and the next one to
/// be opened is the default of that moment.
constexpr std::chrono::seconds kOpenWhileSilent{4};
/// A sound that had to wait for longer would no longer go with what is seen.
constexpr std::chrono::seconds kTooLate{1};
/// An output that takes longer to open or close is stuck in a sound server that has stalled.
constexpr std::chrono::seconds kLongestEnding{3};
constexpr std::size_t kMostWaiting = 8;

} // namespace

class SoundThread::Worker {
public:
    struct Request {
        QString path;
        double volume;
        std::chrono::steady_clock::time_point made;
    };

    void post(Request request) {
        const std::scoped_lock lock(mutex_);
        if (waiting_.size() == kMostWaiting) {
            waiting_.pop_front();
        }
        waiting_.push_back(std::move(request));
        changed_.notify_one();
    }

    void stop() {
        const std::scoped_lock lock(mutex_);
        isStopped_ = true;
        changed_.notify_one();
    }

    void run() {
        std::optional<SoundOutput> output;
        while (awaitRequest()) {
            while (const std::optional<Request> request = nextSoon()) {
                if (!output || output->isLost()) {
                    output.emplace();
                }
                if (std::chrono::steady_clock::now() - request->made < kTooLate) {
                    output->play(request->path, request->volume);
                }
            }
            output.reset();
        }
    }

private:
    bool hasNews() const { return isStopped_ || !waiting_.empty(); }

    /// False once it is stopped.
    bool awaitRequest() {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [this] { return hasNews(); });
        return !isStopped_;
    }

    /// Nothing after a long silence, or once it is stopped.
    std::optional<Request> nextSoon() {
        std::unique_lock lock(mutex_);
        if (!changed_.wait_for(lock, kOpenWhileSilent, [this] { return hasNews(); }) || isStopped_) {
            return std::nullopt;
        }
        Request request = std::move(waiting_.front());
        waiting_.pop_front();
        return request;
    }

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Request> waiting_;
    bool isStopped_ = false;
};

SoundThread::SoundThread() : worker_(std::make_shared<Worker>()) {
    std::promise<void> ending;
    ended_ = ending.get_future();
    thread_ = std::thread([worker = worker_, ending = std::move(ending)]() mutable {
        worker->run();
        ending.set_value();
    });
}

SoundThread::~SoundThread() {
    worker_->stop();
    if (ended_.wait_for(kLongestEnding) == std::future_status::ready) {
        thread_.join();
    } else {
        thread_.detach();
    }
}

void SoundThread::play(const QString& path, double volume) {
    worker_->post({.path = path, .volume = volume, .made = std::chrono::steady_clock::now()});
}

} // namespace orime
