#include "sync/server/store/dialect.h"

#include <QSqlDriver>
#include <QVariant>

#include <libpq-fe.h>

namespace orime::server {
namespace {

void aimAtFile(QSqlDatabase& connection, const Location& location, Duty duty) {
    connection.setDatabaseName(
        QString::fromStdU16String(std::get<std::filesystem::path>(location).u16string()));
    if (duty == Duty::Reading) {
        connection.setConnectOptions("QSQLITE_OPEN_READONLY");
    }
}

std::vector<std::string_view> settingsOfFile(Duty duty) {
    if (duty == Duty::Reading) {
        return {};
    }
    // FULL syncs at every commit; fullfsync makes that reach the platter on macOS too.
    return {"PRAGMA busy_timeout = 5000",
            "PRAGMA journal_mode = WAL",
            "PRAGMA synchronous = FULL",
            "PRAGMA fullfsync = ON",
            "PRAGMA foreign_keys = ON",
            "PRAGMA secure_delete = ON",
            "PRAGMA journal_size_limit = 67108864"};
}

/// What the URL leaves out, libpq takes from the environment, such as PGPASSWORD.
void aimAtPostgres(QSqlDatabase& connection, const Location& location, Duty duty) {
    // Without these, a network that falls silent holds a command for many minutes.
    PostgresSettings settings{{"connect_timeout", "5"},
                              {"keepalives_idle", "10"},
                              {"tcp_user_timeout", "15000"},
                              {"fallback_application_name", "orime-server"}};
    const auto& given = std::get<PostgresSettings>(location);
    // A command may be aimed at a standby, to back it up. Among several hosts, it needs the primary.
    if (duty == Duty::Serving || given.value("host").contains(',')) {
        settings.insert("target_session_attrs", "read-write");
    }
    settings.insert(given);
    // In the options, Qt would take a semicolon for a space.
    connection.setHostName(settings.take("host"));
    connection.setUserName(settings.take("user"));
    connection.setPassword(settings.take("password"));
    connection.setDatabaseName(settings.take("dbname"));
    QStringList options;
    for (auto [name, value] : settings.asKeyValueRange()) {
        options << name + "='" + value.replace('\\', "\\\\").replace('\'', "\\'") + "'";
    }
    connection.setConnectOptions(options.join(' '));
}

std::vector<std::string_view> settingsOfPostgres(Duty duty) {
    std::vector<std::string_view> settings{
        "SELECT set_config('synchronous_commit', 'on', false) "
        "WHERE current_setting('synchronous_commit') = 'off'",
        // A command that freezes inside a transaction must not stop the servers for good.
        "SET idle_in_transaction_session_timeout = '60s'",
        // A lookup by key has one good plan, and finding it again costs more than running it.
        "SET plan_cache_mode = force_generic_plan", "SET client_min_messages = error"};
    if (duty == Duty::Reading) {
        settings.emplace_back("SET default_transaction_read_only = on");
    } else if (duty == Duty::Serving) {
        // A server that freezes inside a transaction loses its locks before those who wait for them give up.
        settings.emplace_back("SET statement_timeout = '5s'");
        settings.emplace_back("SET idle_in_transaction_session_timeout = '4s'");
    }
    return settings;
}

const PGconn* handleOf(const QSqlDatabase& connection) {
    return *static_cast<PGconn* const*>(connection.driver()->handle().constData());
}

Node nodeOfPostgres(const QSqlDatabase& connection) {
    return {PQhost(handleOf(connection)), PQport(handleOf(connection))};
}

/// Its further lines quote the statement with its values.
QString causeInPostgres(const QSqlError& error) {
    constexpr auto denied = "42501";
    const QString cause = error.databaseText().section('\n', 0, 0).simplified();
    if (error.nativeErrorCode() == denied) {
        return cause + "; the role should own the database: ALTER DATABASE name OWNER TO role";
    }
    return cause.isEmpty() ? "the connection is lost" : cause;
}

} // namespace

const Dialect& dialectOf(const Location& location) {
    static const Dialect sqlite{
        .driver = "QSQLITE",
        .aim = aimAtFile,
        .causeOf = [](const QSqlError& error) { return error.databaseText(); },
        // It comes without any wait when two connections set a new file's journal together.
        .busyCode = "5",
        .settingsFor = settingsOfFile,
        // A deferred transaction that reads and then writes fails at once if another has written.
        .beginWrite = "BEGIN IMMEDIATE",
        .beginRead = "BEGIN",
        .findMigrations = "SELECT 1 FROM sqlite_master WHERE name = 'migrations'",
        .snapshot = "VACUUM INTO ?",
    };
    static const Dialect postgres{
        .driver = "QPSQL",
        .aim = aimAtPostgres,
        .socketOf = [](const QSqlDatabase& connection) { return PQsocket(handleOf(connection)); },
        .nodeOf = nodeOfPostgres,
        .causeOf = causeInPostgres,
        .settingsFor = settingsOfPostgres,
        // Each statement after a lock must see what its last holder committed.
        .beginWrite = "BEGIN ISOLATION LEVEL READ COMMITTED",
        // Rankings are read here. Planned without its LIMIT's value, a page would read every player.
        .beginRead =
            "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; "
            "SET LOCAL plan_cache_mode = force_custom_plan",
        .lock = "SELECT COUNT(pg_advisory_xact_lock(number)) FROM unnest(CAST(? AS BIGINT[])) AS number",
        .findWritable = "SELECT 1 WHERE current_setting('transaction_read_only') = 'off'",
        .findMigrations = "SELECT 1 WHERE to_regclass('migrations') IS NOT NULL",
    };
    return std::holds_alternative<PostgresSettings>(location) ? postgres : sqlite;
}

} // namespace orime::server
