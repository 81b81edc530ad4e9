#include "sync/server/store/location.h"

#include <algorithm>
#include <memory>

#include <QRegularExpression>
#include <QUrl>

#include <libpq-fe.h>

#include "geometry/input_error.h"

namespace orime::server {
namespace {

/// A password with a bare @ or / spills into the host or the port, which errors and the log would show.
bool holdsPartOfPassword(const PostgresSettings& settings) {
    return settings.value("host").lastIndexOf('@') > 0 ||
           settings.value("port").contains(QRegularExpression("[^0-9,]"));
}

QString urlOf(const PostgresSettings& settings) {
    QStringList hosts;
    for (const auto& [host, port] : nodesOf(settings)) {
        const QString written =
            host.contains(':') ? '[' + host + ']' : QString(QUrl::toPercentEncoding(host));
        hosts << (port.isEmpty() ? written : written + ':' + port);
    }
    const QString user = settings.contains("user") ? settings.value("user") + '@' : QString();
    return "postgresql://" + user + hosts.join(',') + '/' + settings.value("dbname");
}

} // namespace

Location parsePostgresUrl(const std::string& text) {
    // libpq's own account of a fault would quote the password.
    const std::unique_ptr<PQconninfoOption, decltype(&PQconninfoFree)> options(
        PQconninfoParse(QByteArray::fromStdString(text).trimmed().constData(), nullptr), PQconninfoFree);
    PostgresSettings settings;
    for (const PQconninfoOption* option = options.get(); option != nullptr && option->keyword != nullptr;
         ++option) {
        if (option->val != nullptr) {
            settings.insert(option->keyword, option->val);
        }
    }
    if (!settings.contains("dbname") || holdsPartOfPassword(settings)) {
        throw InputError(
            "--database takes postgresql://USER@HOST:PORT/NAME, with only libpq's options as a query, "
            "and any @, / or % inside a part percent-encoded");
    }
    return settings;
}

std::vector<Node> nodesOf(const Location& location) {
    std::vector<Node> nodes;
    if (const auto* settings = std::get_if<PostgresSettings>(&location)) {
        const QStringList ports = settings->value("port").split(',');
        for (const QString& host : settings->value("host").split(',')) {
            nodes.push_back({host, ports.value(std::ssize(nodes), ports.first())});
        }
    }
    return nodes;
}

Location startingAt(Location location, int place) {
    if (auto* settings = std::get_if<PostgresSettings>(&location)) {
        settings->remove("load_balance_hosts"); // it would shuffle them again
        for (const char* keyword : {"host", "hostaddr", "port"}) {
            if (QStringList list = settings->value(keyword).split(','); place > 0 && place < list.size()) {
                std::rotate(list.begin(), list.begin() + place, list.end());
                settings->insert(keyword, list.join(','));
            }
        }
    }
    return location;
}

bool isMissingFile(const Location& location) {
    const auto* file = std::get_if<std::filesystem::path>(&location);
    return file != nullptr && !std::filesystem::exists(*file);
}

std::string describe(const Location& location) {
    if (const auto* settings = std::get_if<PostgresSettings>(&location)) {
        return urlOf(*settings).toStdString();
    }
    return std::filesystem::absolute(std::get<std::filesystem::path>(location)).string();
}

} // namespace orime::server
