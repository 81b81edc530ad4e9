#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "generator/puzzle/date.h"
#include "sync/protocol/problem.h"

// What the rest of the server knows of HTTP.
namespace orime::server {

struct Request {
    std::string method;
    std::string target; ///< the path, and any query
    std::string cookies;
    std::string signature;
    std::string body;
    std::string source; ///< the sender's address, or its /64; for rate limits alone, and never written down

    std::string_view path() const;

    /// Of the query, decoded.
    std::optional<std::string> parameter(std::string_view name) const;
    /// The parameter `date`, if there is one. Throws InputError.
    Date dateOr(Date fallback) const;
    /// The parts of the path that follow the route's own.
    std::vector<std::string> stepsBelow(std::string_view route) const;

    /// The value of the session cookie.
    std::optional<std::string_view> credential() const;
};

/// The path and query of a target, which a client may also write as a whole URL.
std::string originFormOf(std::string_view target);

inline constexpr const char* kProblemType = "application/problem+json";

struct Response {
    int status = 200;
    std::string body;
    std::string type = "application/json";
    std::vector<std::pair<std::string, std::string>> headers;
};

Response responseTo(const protocol::Problem& problem);

/// A request that has had no answer for this long gets 503. With time to spare, hosts are promised 10
/// seconds.
inline constexpr std::chrono::seconds kAnswerTime{9};

/// Sends the answer to one request, unless it is too late. Call it once, from any thread.
using Reply = std::function<void(Response)>;

/// Runs on the I/O thread, so it must not wait.
using Handler = std::function<void(Request, Reply)>;

} // namespace orime::server
