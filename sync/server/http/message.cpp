#include "sync/server/http/message.h"

#include <algorithm>

#include <QUrl>
#include <QUrlQuery>

#include <boost/algorithm/string/split.hpp>

#include "sync/protocol/answers.h"
#include "sync/protocol/constants.h"

namespace orime::server {

std::string_view Request::path() const {
    return std::string_view(target).substr(0, target.find('?'));
}

std::optional<std::string> Request::parameter(std::string_view name) const {
    const QUrlQuery query(QString::fromStdString(target).section('?', 1));
    const QString key = QString::fromUtf8(name);
    return query.hasQueryItem(key)
               ? std::optional(query.queryItemValue(key, QUrl::FullyDecoded).toStdString())
               : std::nullopt;
}

Date Request::dateOr(Date fallback) const {
    const std::optional<std::string> date = parameter("date");
    return date ? parseDate(*date) : fallback;
}

std::vector<std::string> Request::stepsBelow(std::string_view route) const {
    std::vector<std::string> steps;
    boost::split(steps, path().substr(route.size()), [](char character) { return character == '/'; });
    return steps;
}

std::optional<std::string_view> Request::credential() const {
    for (std::string_view rest = cookies; !rest.empty();) {
        const std::string_view cookie = rest.substr(0, rest.find_first_of("; "));
        if (cookie.starts_with(protocol::kCookiePrefix)) {
            return cookie.substr(protocol::kCookiePrefix.size());
        }
        rest.remove_prefix(std::min(cookie.size() + 1, rest.size()));
    }
    return std::nullopt;
}

std::string originFormOf(std::string_view target) {
    if (target.starts_with('/')) {
        return std::string(target);
    }
    const QUrl url(QString::fromUtf8(target));
    if (url.scheme() != "http" && url.scheme() != "https") {
        return std::string(target);
    }
    return (url.path().isEmpty() ? "/" : "") +
           url.toEncoded(QUrl::RemoveScheme | QUrl::RemoveAuthority).toStdString();
}

Response responseTo(const protocol::Problem& problem) {
    Response response{statusOf(problem.code()), encode(problem), kProblemType};
    if (const auto wait = problem.retryAfter()) {
        response.headers.emplace_back("Retry-After", std::to_string(wait->count()));
    }
    if (response.status == statusOf(protocol::Code::BadCredential)) {
        response.headers.emplace_back("WWW-Authenticate", R"(Orime realm="orime")");
    }
    return response;
}

} // namespace orime::server
