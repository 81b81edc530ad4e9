#include "sync/server/store/location.h"

#include "geometry/input_error.h"

namespace orime::server {

Location parsePostgresUrl(const std::string& text) {
    const QUrl url(QString::fromStdString(text).trimmed(), QUrl::StrictMode);
    if (!url.isValid() || (url.scheme() != "postgresql" && url.scheme() != "postgres") ||
        url.path().size() < 2) {
        throw InputError("--database takes postgresql://USER@HOST:PORT/NAME");
    }
    return url;
}

std::string describe(const Location& location) {
    if (const auto* url = std::get_if<QUrl>(&location)) {
        return url->toString(QUrl::RemovePassword | QUrl::RemoveQuery).toStdString();
    }
    return std::filesystem::absolute(std::get<std::filesystem::path>(location)).string();
}

} // namespace orime::server
