#include <cstdlib>
#include <iostream>
#include <map>

#include <QDateTime>
#include <QSysInfo>
#include <QUrl>

#include <spdlog/spdlog.h>

#include "geometry/input_error.h"
#include "sync/protocol/names.h"
#include "sync/server/census.h"
#include "sync/server/commands/commands.h"
#include "sync/server/rules/names.h"
#include "sync/server/rules/sessions.h"
#include "sync/server/service.h"
#include "sync/server/store/schema.h"
#include "sync/server/store/watchdog.h"

namespace orime::server {
namespace {

/// For the workers to end, after the listener's kClosingTime. Hosts are promised 15 seconds in all.
constexpr std::chrono::seconds kWindingUpTime{2};
constexpr int kMaxTitleLength = 80;

/// An empty one is none.
std::string checkedTitle(const std::string& text) {
    try {
        return text.empty() ? text : protocol::plainName(text, "--title", kMaxTitleLength);
    } catch (const InputError&) {
        throw InputError("--title takes one line of UTF-8, of " + std::to_string(kMaxTitleLength) +
                         " characters at most");
    }
}

std::string checkedJoinCode(const std::string& text) {
    std::string code = protocol::plainName(text, "--join-code");
    if (foldedName(code).empty()) {
        throw InputError("--join-code must have a character that shows");
    }
    return code;
}

/// Those that the options name. The others stay as the database has them.
std::map<Setting, std::string> settingsIn(const Options& options) {
    std::map<Setting, std::string> settings;
    if (options.title) {
        settings[Setting::Title] = checkedTitle(*options.title);
    }
    if (options.joinCode) {
        settings[Setting::JoinCodeHash] = hashOfJoinCode(checkedJoinCode(*options.joinCode));
    } else if (options.forgetsJoinCode) {
        settings[Setting::JoinCodeHash] = "";
    }
    return settings;
}

/// This and remember() write only if they must, so that most starts work on a full disk too.
void migrateIfOlder(const Cluster& database, const ListenOptions& listening) {
    Store store(database);
    const int version = store.version();
    if (version == latestSchemaVersion()) {
        return;
    }
    if (version > 0) {
        // If the port is taken, the older server may still be running. This listener goes at once, since it
        // would put off a signal to stop until the migration has ended.
        Listener().listen(listening, {});
        spdlog::info("migrating the database from version {} to {}; older servers will refuse it", version,
                     latestSchemaVersion());
    }
    store.migrate();
}

void remember(const Cluster& database, const std::map<Setting, std::string>& settings) {
    Store store(database);
    for (const auto& setting : settings) {
        if (store.setting(setting.first) != setting.second) {
            store.write({}, [&] { store.putSetting(setting.first, setting.second); });
        }
    }
    spdlog::info(store.setting(Setting::JoinCodeHash).empty() ? "there is no join code, so anyone may join"
                                                              : "new players need the join code");
}

Clock clockOf(const Options& options) {
    if (options.now.empty()) {
        return [] { return std::chrono::system_clock::now(); };
    }
    const QDateTime time = QDateTime::fromString(QString::fromStdString(options.now), Qt::ISODate);
    if (!time.isValid()) {
        throw InputError("--now takes a time such as 2027-01-03T23:59:59Z");
    }
    spdlog::warn("the clock stands still, so no new day will begin");
    return [stopped = protocol::Time(std::chrono::seconds(time.toSecsSinceEpoch()))] { return stopped; };
}

/// Every answer that was sent is on the disk, so this loses nothing.
void abandonWorkers() {
    spdlog::warn("stopped without waiting for the database");
    std::_Exit(0);
}

QUrl parseListen(const std::string& text) {
    const QUrl url("https://" + QString::fromStdString(text), QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || url.port() < 0 || !url.path().isEmpty()) {
        throw InputError("--listen takes a host and a port, such as 127.0.0.1:8443 or [::]:8443");
    }
    return url;
}

/// What players paste into the game.
QUrl addressOf(QUrl url, const Options& options, const ListenOptions& listening) {
    if (!options.name.empty()) {
        url.setHost(QString::fromStdString(options.name));
    } else if (url.host() == "0.0.0.0" || url.host() == "::") {
        url.setHost(QSysInfo::machineHostName());
    }
    url.setPath("/");
    if (!listening.certificate) {
        url.setScheme("http");
    } else if (options.certificate.empty()) {
        url.setFragment(QString::fromStdString("sha256=" + fingerprintOf(*listening.certificate)));
    }
    return url;
}

void makePrivateFolder(const std::filesystem::path& folder) {
    if (std::filesystem::create_directories(folder)) {
        std::filesystem::permissions(folder, std::filesystem::perms::owner_all);
    }
}

} // namespace

void serve(const Options& options) {
    QUrl url = parseListen(options.listen);
    const Cluster database(options.database());
    const Clock clock = clockOf(options);
    const std::map<Setting, std::string> settings = settingsIn(options);
    const bool ownsCertificate = options.proxy.empty() && options.certificate.empty();
    if (ownsCertificate || options.postgres.empty()) {
        makePrivateFolder(options.data);
    }
    ListenOptions listening{.host = url.host().toStdString(),
                            .port = static_cast<std::uint16_t>(url.port()),
                            .proxy = options.proxy,
                            .deadline = std::chrono::seconds(options.deadline)};
    if (options.proxy.empty()) {
        listening.certificate =
            ownsCertificate ? ownCertificate(options.data) : Certificate{options.certificate, options.key};
    }
    migrateIfOlder(database, listening);

    Watchdog windingUp(kWindingUpTime, abandonWorkers);
    Listener listener;
    Metrics metrics;
    // The service needs the port's number. No request reaches it before run().
    std::optional<Service> service;
    url.setPort(listener.listen(listening, [&](Request request, Reply reply) {
        service->handle(std::move(request), std::move(reply));
    }));
    const std::string address = addressOf(url, options, listening).toString().toStdString();
    service.emplace(ServiceOptions{database, clock, options.proxy.empty() ? address : "", !options.unlimited},
                    metrics);
    spdlog::info("orime-server {} keeps its results in {}", ORIME_VERSION, describe(database.location()));
    std::optional<Census> census;
    if (options.metricsPort) {
        census.emplace(database, metrics);
        metrics.watch("orime_connections", "Open connections", [&] { return listener.connections(); });
        const auto answer = [&](const Request& request, const Reply& reply) {
            reply(metrics.answer(request));
        };
        spdlog::info("metrics are on loopback port {}",
                     listener.listen({"127.0.0.1", *options.metricsPort}, answer));
    }
    // Only now, so that a start which finds its port taken changes nothing for the server that has it.
    remember(database, settings);
    spdlog::info(options.proxy.empty() ? "players join by pasting this address into the game:"
                                       : "the proxy should pass requests to this address:");
    std::cout << address << std::endl;
    listener.run();
    windingUp.arm();
}

} // namespace orime::server
