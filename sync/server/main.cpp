#include <iostream>

#include <QCoreApplication>

#include <CLI/CLI.hpp>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include "sync/server/commands/commands.h"

namespace orime::server {
namespace {

void declareOptions(CLI::App& app, Options& options) {
    app.set_version_flag("--version", "orime-server " ORIME_VERSION);
    app.add_option("--listen", options.listen, "Host and port; port 0 takes any that is free")
        ->capture_default_str();
    app.add_option("--data", options.data, "Folder of the SQLite database and the certificate")
        ->capture_default_str();
    app.add_option("--database", options.postgres,
                   "postgresql://USER@HOST:PORT/NAME, in place of SQLite; PGPASSWORD may hold the password");
    app.add_option("--name", options.name, "Host name or IP address to print for players");
    // Bound to an optional, an empty text would pass for an option that was not given.
    app.add_option_function<std::string>(
        "--title", [&options](const std::string& title) { options.title = title; },
        "What the server is called, in the game and on its page; remembered");
    auto* joinCode = app.add_option_function<std::string>(
        "--join-code", [&options](const std::string& code) { options.joinCode = code; },
        "Take new players only if they give this text; remembered");
    app.add_flag("--no-join-code", options.forgetsJoinCode, "Forget the join code, so that anyone may join")
        ->excludes(joinCode);
    auto* certificate =
        app.add_option("--cert", options.certificate, "Certificate chain in PEM, in place of its own");
    certificate->needs(
        app.add_option("--key", options.key, "That certificate's key in PEM")->needs(certificate));
    app.add_option("--behind-proxy", options.proxy,
                   "Serve plain HTTP, and trust X-Forwarded-For from this IP address")
        ->excludes(certificate);
    app.add_option("--metrics-port", options.metricsPort, "Serve /metrics on this port of 127.0.0.1");
    app.add_option("--deadline", options.deadline, "Seconds in which a request must arrive")
        ->check(CLI::Range(1, 600))
        ->capture_default_str();
    app.add_flag("--no-rate-limit", options.unlimited, "For load tests");
    app.add_option("--now", options.now, "For tests: stop its clock at a time such as 2027-01-03T23:59:59Z");
    app.add_flag("--verbose", options.verbose, "Log each request's route, status and time");
}

void startLog(bool verbose) {
    spdlog::set_default_logger(spdlog::stderr_color_mt("server"));
    spdlog::set_level(verbose ? spdlog::level::debug : spdlog::level::info);
    // Qt warns of every statement that it cannot free on a lost connection.
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& /*context*/, const QString& text) {
        spdlog::log(type == QtFatalMsg ? spdlog::level::critical : spdlog::level::debug, "Qt: {}",
                    text.section('\n', 0, 0).toStdString());
    });
}

int runCommandLine(int argc, char** argv) {
    Options options;
    std::string argument;
    CLI::App app("Keeps Orime's rankings, and checks every fold. With no command, it serves.",
                 "orime-server");
    declareOptions(app, options);
    app.fallthrough()->require_subcommand(0, 1);
    const auto* audit = app.add_subcommand(
        "audit", "Check every stored daily result from its signed log, and the ratings and groups");
    auto* backup = app.add_subcommand("backup", "Save the database and the TLS key in a new folder");
    backup->add_option("FOLDER", argument, "Where to save what is in --data")->required();
    const auto* copy = app.add_subcommand("copy", "Copy the SQLite database in --data to an empty --database")
                           ->needs(app.get_option("--database"));
    bool asJson = false;
    auto* players = app.add_subcommand("players", "List the players, with their aliases");
    auto* groups = app.add_subcommand("groups", "List the groups, with their members' nicknames and aliases");
    for (CLI::App* list : {players, groups}) {
        list->add_flag("--json", asJson, "One JSON object a line");
    }
    std::string nickname;
    auto* remove = app.add_subcommand("remove", "Erase a player and all of their results")->require_option();
    auto* alias = remove->add_option("ALIAS", argument, "The name that the rankings show");
    auto* group = remove->add_option("--group", argument, "In place of ALIAS: the id or name of a group")
                      ->excludes(alias);
    group->needs(
        remove->add_option("--nickname", nickname, "The player's nickname in that group")->needs(group));
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    startLog(options.verbose);

    // Qt Sql finds its drivers through it; its event loop never runs.
    const QCoreApplication qt(argc, argv);
    if (audit->parsed()) {
        return auditDatabase(options) ? 0 : 1;
    }
    if (backup->parsed()) {
        backUp(options, argument);
    } else if (copy->parsed()) {
        copyToPostgres(options);
    } else if (players->parsed()) {
        listPlayers(options, asJson);
    } else if (groups->parsed()) {
        listGroups(options, asJson);
    } else if (group->count() > 0) {
        removeMember(options, argument, nickname);
    } else if (remove->parsed()) {
        removePlayer(options, argument);
    } else {
        serve(options);
    }
    return 0;
}

} // namespace
} // namespace orime::server

int main(int argc, char** argv) {
    try {
        return orime::server::runCommandLine(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "orime-server: " << error.what() << '\n';
        return 1;
    }
}
