#include "sync/server/queues/failure.h"

#include <atomic>

#include <spdlog/spdlog.h>

#include "geometry/input_error.h"
#include "sync/server/store/database.h"

namespace orime::server {
namespace {

constexpr std::chrono::seconds kDatabaseWait{5};

/// While the database is away every request fails, and one line a second says enough.
void logDatabaseError(const DatabaseError& error) {
    static std::atomic<std::chrono::sys_seconds> lastLogged;
    const auto second = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
    if (lastLogged.exchange(second) != second) {
        spdlog::error("database: {}", error.what());
    }
}

} // namespace

Response databaseIsAway() {
    return responseTo({protocol::Code::Unavailable, "the database is not available", kDatabaseWait});
}

Response responseToFailure() {
    using protocol::Code;
    try {
        throw;
    } catch (const protocol::Problem& problem) {
        return responseTo(problem);
    } catch (const InputError& error) {
        return responseTo({Code::Malformed, error.what()});
    } catch (const DatabaseError& error) {
        logDatabaseError(error);
        return databaseIsAway();
    } catch (const std::exception& error) {
        spdlog::error("fault: {}", error.what());
        return responseTo({Code::Internal, "the server has a fault; see its log"});
    }
}

} // namespace orime::server
