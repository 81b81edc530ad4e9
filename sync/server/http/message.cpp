#include "sync/server/http/message.h"

#include <algorithm>

#include "sync/protocol/answers.h"
#include "sync/protocol/constants.h"

namespace orime::server {
namespace {

/// What follows the prefix in the first item of a list that starts with it.
std::optional<std::string_view> findItem(std::string_view list, std::string_view separators,
                                         std::string_view prefix) {
    while (!list.empty()) {
        const std::string_view item = list.substr(0, list.find_first_of(separators));
        if (item.starts_with(prefix)) {
            return item.substr(prefix.size());
        }
        list.remove_prefix(std::min(item.size() + 1, list.size()));
    }
    return std::nullopt;
}

} // namespace

std::string_view Request::path() const {
    return std::string_view(target).substr(0, target.find('?'));
}

std::optional<std::string_view> Request::parameter(std::string_view name) const {
    return findItem(std::string_view(target).substr(path().size()), "?&", std::string(name) + "=");
}

std::optional<std::string_view> Request::credential() const {
    return findItem(cookies, "; ", protocol::kCookiePrefix);
}

Response responseTo(const protocol::Problem& problem) {
    Response response{statusOf(problem.code()), encode(problem), kProblemType};
    if (const auto wait = problem.retryAfter()) {
        response.headers.emplace_back("Retry-After", std::to_string(wait->count()));
    }
    return response;
}

} // namespace orime::server
