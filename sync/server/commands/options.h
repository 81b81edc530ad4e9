#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "sync/server/http/listener.h"
#include "sync/server/store/location.h"

namespace orime::server {

/// The command line; see docs/hosts/server.md.
struct Options {
    std::string listen = "127.0.0.1:8443";
    std::string data = "orime-data";
    std::string postgres;
    std::string name;
    std::optional<std::string> title;
    std::optional<std::string> joinCode;
    bool forgetsJoinCode = false;
    std::string now;
    std::string certificate;
    std::string key;
    std::string proxy;
    std::optional<std::uint16_t> metricsPort;
    int deadline = static_cast<int>(ListenOptions().deadline.count());
    bool unlimited = false;
    bool verbose = false;

    /// Throws InputError.
    Location database() const { return postgres.empty() ? databaseIn(data) : parsePostgresUrl(postgres); }

    static std::filesystem::path databaseIn(const std::filesystem::path& folder) {
        return folder / "orime.sqlite";
    }
};

} // namespace orime::server
