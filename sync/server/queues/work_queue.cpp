#include "sync/server/queues/work_queue.h"

#include "sync/server/queues/failure.h"

namespace orime::server {

WorkQueue::WorkQueue(Cluster database, int threads, std::size_t capacity)
    : database_(std::move(database)), queue_(capacity) {
    for (int thread = 0; thread < threads; ++thread) {
        threads_.emplace_back([this](const std::stop_token& stop) { work(stop); });
    }
}

WorkQueue::~WorkQueue() {
    for (std::jthread& thread : threads_) {
        thread.request_stop();
    }
}

void WorkQueue::work(const std::stop_token& stop) {
    Store store(database_, Duty::Serving);
    while (!stop.stop_requested()) {
        for (const auto& item : queue_.take(1, stop)) {
            try {
                item.work(store, item.reply, stop);
            } catch (const std::exception&) {
                item.reply(responseToFailure());
            }
        }
    }
}

} // namespace orime::server
