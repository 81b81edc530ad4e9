#include <iostream>

#include <QSysInfo>

#include <spdlog/spdlog.h>

#include "sync/server/commands/commands.h"
#include "sync/server/service.h"

namespace orime::server {
namespace {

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
    const Location database = options.database();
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
    Store(database).migrate();

    Listener listener;
    Metrics metrics;
    Service service(database, !options.unlimited, metrics);
    url.setPort(listener.listen(listening, std::bind_front(&Service::handle, &service)));
    spdlog::info("orime-server {} keeps its results in {}", ORIME_VERSION, describe(database));
    if (options.metricsPort) {
        metrics.watch("orime_connections", "Open connections", [&] { return listener.connections(); });
        const auto answer = [&](const Request& request, const Reply& reply) {
            reply(metrics.answer(request));
        };
        spdlog::info("metrics are on loopback port {}",
                     listener.listen({"127.0.0.1", *options.metricsPort}, answer));
    }
    spdlog::info(options.proxy.empty() ? "players join by pasting this address into the game:"
                                       : "the proxy should pass requests to this address:");
    std::cout << addressOf(url, options, listening).toString().toStdString() << std::endl;
    listener.run();
}

} // namespace orime::server
