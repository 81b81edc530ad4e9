#pragma once

#include <algorithm>
#include <mutex>
#include <stop_token>
#include <utility>

#include <QCoreApplication>
#include <QFutureWatcher>
#include <QThreadPool>
#include <QtConcurrentRun>

namespace orime {

/// One job at a time on a worker thread. Starting another, cancelling or destroying this stops the job by its
/// token and drops its result.
class Background {
public:
    Background() = default;
    Background(const Background&) = delete;
    Background& operator=(const Background&) = delete;
    ~Background() { cancel(); }

    /// `work(stop_token)` must own all that it uses, and not throw. `done(result)` runs on this thread.
    template <typename Work, typename Done>
    void run(Work work, Done done) {
        cancel();
        stop_ = {};
        auto* watcher = new QFutureWatcher<decltype(work(stop_.get_token()))>;
        watcher_ = watcher;
        QObject::connect(watcher, &QFutureWatcherBase::finished, watcher,
                         [this, watcher, done = std::move(done)] {
                             std::exchange(watcher_, nullptr)->deleteLater();
                             done(watcher->result());
                         });
        watcher->setFuture(QtConcurrent::run(
            &pool(), [work = std::move(work), stop = stop_.get_token()] { return work(stop); }));
    }

    void cancel() {
        stop_.request_stop();
        delete std::exchange(watcher_, nullptr);
    }

    bool isRunning() const { return watcher_ != nullptr; }

private:
    /// Not Qt's global pool: Qt 6.4 paints on that, so a window would wait for the searches to end.
    static QThreadPool& pool() {
        static QThreadPool searches;
        static std::once_flag once;
        std::call_once(once, [] {
            // Even with few cores, a hint must not wait for a long search to end.
            constexpr int kLeastThreads = 6;
            searches.setMaxThreadCount(std::max(kLeastThreads, searches.maxThreadCount()));
            // A job that draws must end before the application's fonts do.
            qAddPostRoutine([] { searches.waitForDone(); });
        });
        return searches;
    }

    std::stop_source stop_;
    QFutureWatcherBase* watcher_ = nullptr;
};

} // namespace orime
