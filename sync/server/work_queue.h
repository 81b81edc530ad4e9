#pragma once

#include <condition_variable>
#include <deque>
#include <filesystem>
#include <functional>
#include <mutex>
#include <stop_token>
#include <thread>
#include <vector>

#include "sync/server/http/message.h"

namespace orime::server {

class Store;

/// A bounded queue of requests, and the threads that answer them, each with a store of its own.
class WorkQueue {
public:
    /// It answers, or hands the reply on to another queue and gives nothing. What it throws becomes a
    /// problem.
    using Job = std::function<std::optional<Response>(Store&, const std::stop_token&)>;

    WorkQueue(std::filesystem::path database, int threads, std::size_t capacity);

    /// Waits for the jobs that have begun, and drops the rest.
    ~WorkQueue();

    /// A full queue answers 503 at once.
    void push(Job job, Reply reply);

private:
    struct Item {
        Job job;
        Reply reply;
    };

    void work(const std::stop_token& stop);
    std::optional<Item> take(const std::stop_token& stop);

    std::filesystem::path database_;
    std::size_t capacity_;
    std::mutex lock_;
    std::condition_variable_any filled_;
    std::deque<Item> items_;
    std::vector<std::jthread> threads_;
};

} // namespace orime::server
