#include "sync/server/work_queue.h"

#include <spdlog/spdlog.h>

#include "sync/server/store/store.h"

namespace orime::server {
namespace {

using protocol::Code;
using protocol::Problem;

constexpr std::chrono::seconds kBusyWait{1};
constexpr std::chrono::seconds kDatabaseWait{5};

template <typename Answer>
std::optional<Response> guarded(Answer answer) {
    try {
        return answer();
    } catch (const Problem& problem) {
        return responseTo(problem);
    } catch (const InputError& error) {
        return responseTo(Problem(Code::Malformed, error.what()));
    } catch (const DatabaseError& error) {
        spdlog::error("database: {}", error.what());
        return responseTo(Problem(Code::Unavailable, "the database does not answer", kDatabaseWait));
    } catch (const std::exception& error) {
        spdlog::error("fault: {}", error.what());
        return responseTo(Problem(Code::Internal, "the server has a fault; see its log"));
    }
}

} // namespace

WorkQueue::WorkQueue(std::filesystem::path database, int threads, std::size_t capacity)
    : database_(std::move(database)), capacity_(capacity) {
    for (int thread = 0; thread < threads; ++thread) {
        threads_.emplace_back([this](const std::stop_token& stop) { work(stop); });
    }
}

WorkQueue::~WorkQueue() {
    for (std::jthread& thread : threads_) {
        thread.request_stop();
    }
}

void WorkQueue::push(Job job, Reply reply) {
    std::unique_lock lock(lock_);
    if (items_.size() >= capacity_) {
        lock.unlock();
        reply(responseTo(Problem(Code::Unavailable, "the server is busy", kBusyWait)));
        return;
    }
    items_.push_back({std::move(job), std::move(reply)});
    filled_.notify_one();
}

void WorkQueue::work(const std::stop_token& stop) {
    std::optional<Store> store;
    while (const std::optional<Item> item = take(stop)) {
        std::optional<Response> response = guarded([&] {
            if (!store) {
                store.emplace(database_);
            }
            return item->job(*store, stop);
        });
        if (response) {
            item->reply(std::move(*response));
        }
    }
}

std::optional<WorkQueue::Item> WorkQueue::take(const std::stop_token& stop) {
    std::unique_lock lock(lock_);
    filled_.wait(lock, stop, [this] { return !items_.empty(); });
    if (stop.stop_requested()) {
        return std::nullopt;
    }
    Item item = std::move(items_.front());
    items_.pop_front();
    return item;
}

} // namespace orime::server
