#include <iostream>

#include <QCoreApplication>
#include <QSysInfo>
#include <QUrl>

#include <CLI/CLI.hpp>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include "sync/server/audit.h"
#include "sync/server/http/listener.h"
#include "sync/server/service.h"

namespace orime::server {
namespace {

namespace fs = std::filesystem;

struct Options {
    std::string listen = "127.0.0.1:8443";
    std::string data = "orime-data";
    std::string name;
    std::string certificate;
    std::string key;
    std::string proxy;
    int deadline = static_cast<int>(ListenOptions().deadline.count());
    bool unlimited = false;
    bool verbose = false;

    fs::path database() const { return fs::path(data) / "orime.sqlite"; }
};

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

int serve(const Options& options) {
    QUrl url = parseListen(options.listen);
    if (fs::create_directories(options.data)) {
        fs::permissions(options.data, fs::perms::owner_all);
    }
    ListenOptions listening{.host = url.host().toStdString(),
                            .port = static_cast<std::uint16_t>(url.port()),
                            .proxy = options.proxy,
                            .deadline = std::chrono::seconds(options.deadline)};
    if (options.proxy.empty()) {
        listening.certificate = options.certificate.empty() ? ownCertificate(options.data)
                                                            : Certificate{options.certificate, options.key};
    }
    Listener listener(listening);
    Service service(options.database(), !options.unlimited);
    url.setPort(listener.port());

    spdlog::info("orime-server {} keeps its data in {}", ORIME_VERSION, fs::absolute(options.data).string());
    spdlog::info(options.proxy.empty() ? "players join by pasting this address into the game:"
                                       : "the proxy should pass requests to this address:");
    std::cout << addressOf(url, options, listening).toString().toStdString() << std::endl;
    listener.run([&](Request request, Reply reply) { service.handle(std::move(request), std::move(reply)); });
    spdlog::info("stopping");
    return 0;
}

int runAudit(const Options& options) {
    if (!fs::exists(options.database())) {
        throw InputError("there is no database at " + options.database().string());
    }
    Store store(options.database());
    int faults = 0;
    const int results = audit(store, [&](const std::string& fault) {
        ++faults;
        std::cout << fault << '\n';
    });
    std::cout << "daily results checked: " << results << "; faults: " << faults << '\n';
    return faults == 0 ? 0 : 1;
}

void declare(CLI::App& app, Options& options) {
    app.set_version_flag("--version", ORIME_VERSION);
    app.add_option("--listen", options.listen, "Host and port; port 0 takes any that is free")
        ->capture_default_str();
    app.add_option("--data", options.data, "Folder of the database and the certificate")
        ->capture_default_str();
    app.add_option("--name", options.name, "Host name or IP address to print for players");
    auto* certificate =
        app.add_option("--cert", options.certificate, "Certificate chain in PEM, in place of its own");
    certificate->needs(
        app.add_option("--key", options.key, "That certificate's key in PEM")->needs(certificate));
    app.add_option("--behind-proxy", options.proxy,
                   "Serve plain HTTP, and trust X-Forwarded-For from this IP address")
        ->excludes(certificate);
    app.add_option("--deadline", options.deadline, "Seconds in which a request must arrive")
        ->check(CLI::Range(1, 600))
        ->capture_default_str();
    app.add_flag("--no-rate-limit", options.unlimited, "For load tests");
    app.add_flag("--verbose", options.verbose, "Log each request's route, status and time");
}

} // namespace
} // namespace orime::server

int main(int argc, char** argv) {
    orime::server::Options options;
    CLI::App app("Keeps Orime's rankings, and checks every fold. See docs/server.md.", "orime-server");
    declare(app, options);
    const CLI::App* audit =
        app.add_subcommand("audit", "Check every stored daily result again from its signed log")
            ->fallthrough();
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    spdlog::set_default_logger(spdlog::stderr_color_mt("server"));
    spdlog::set_level(options.verbose ? spdlog::level::debug : spdlog::level::info);

    // Qt Sql finds its drivers through it; its event loop never runs.
    const QCoreApplication qt(argc, argv);
    try {
        return audit->parsed() ? runAudit(options) : serve(options);
    } catch (const std::runtime_error& error) {
        std::cerr << "orime-server: " << error.what() << '\n';
        return 1;
    }
}
