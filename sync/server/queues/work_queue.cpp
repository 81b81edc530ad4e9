#include "sync/server/queues/work_queue.h"

#include "sync/server/queues/failure.h"
#include "sync/server/queues/store_thread.h"

namespace orime::server {
namespace {

void runJobs(Store& store, RequestQueue<WorkQueue::Job>::Group jobs, const std::stop_token& stop) {
    for (const auto& job : jobs) {
        try {
            job.work(store, job.reply, stop);
        } catch (const std::exception&) {
            job.reply(responseToFailure());
        }
    }
}

} // namespace

WorkQueue::WorkQueue(const Cluster& database, int threads, std::size_t capacity) : queue_(capacity) {
    for (int thread = 0; thread < threads; ++thread) {
        threads_.push_back(storeThread(database, queue_, 1, runJobs));
    }
}

WorkQueue::~WorkQueue() {
    for (std::jthread& thread : threads_) {
        thread.request_stop();
    }
}

} // namespace orime::server
