#include "app/ui/sound/sound_thread.h"

#include <chrono>
#include <condition_variable>
#include <deque>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>

#include "app/ui/sound/sound_output.h"

namespace orime {
namespace {

/// Longer than any sound and any output's delay. A closed output costs no processor time, and the next one to
/// be opened is the default of that moment.
constexpr std::chrono::seconds kOpenWhileSilent{4};
/// A sound that had to wait for longer would no longer go with what is seen.
constexpr std::chrono::seconds kTooLate{1};
constexpr std::size_t kMostWaiting = 8;

class SoundThread {
public:
    struct Request {
        QString path;
        double volume;
        std::chrono::steady_clock::time_point made;
    };

    // Nobody waits for it at the end either: it may be stuck in a sound server that has stalled.
    SoundThread() { std::thread(&SoundThread::run, this).detach(); }

    void post(Request request) {
        const std::scoped_lock lock(mutex_);
        if (waiting_.size() == kMostWaiting) {
            waiting_.pop_front();
        }
        waiting_.push_back(std::move(request));
        posted_.notify_one();
    }

private:
    /// Waits for ever, unless there is an output to close.
    std::optional<Request> next() {
        std::unique_lock lock(mutex_);
        const auto isAsked = [this] { return !waiting_.empty(); };
        if (!output_) {
            posted_.wait(lock, isAsked);
        } else if (!posted_.wait_for(lock, kOpenWhileSilent, isAsked)) {
            return std::nullopt;
        }
        Request request = std::move(waiting_.front());
        waiting_.pop_front();
        return request;
    }

    [[noreturn]] void run() {
        for (;;) {
            const std::optional<Request> request = next();
            if (!request || (output_ && output_->isLost())) {
                output_.reset();
            }
            if (request && !output_) {
                output_ = std::make_unique<SoundOutput>();
            }
            if (request && std::chrono::steady_clock::now() - request->made < kTooLate) {
                output_->play(request->path, request->volume);
            }
        }
    }

    std::mutex mutex_;
    std::condition_variable posted_;
    std::deque<Request> waiting_;
    std::unique_ptr<SoundOutput> output_; ///< the thread's alone
};

} // namespace

void playWave(const QString& path, double volume) {
    static auto* const thread = new SoundThread; // never destroyed, since it runs until the program ends
    thread->post({.path = path, .volume = volume, .made = std::chrono::steady_clock::now()});
}

} // namespace orime
