#include "sync/server/store/dialect.h"

#include <QUrlQuery>

namespace orime::server {
namespace {

void aimAtFile(QSqlDatabase& connection, const Location& location) {
    connection.setDatabaseName(
        QString::fromStdU16String(std::get<std::filesystem::path>(location).u16string()));
}

/// What the URL leaves out, libpq takes from the environment, such as PGPASSWORD.
void aimAtUrl(QSqlDatabase& connection, const Location& location) {
    const QUrl& url = std::get<QUrl>(location);
    connection.setHostName(url.host());
    connection.setPort(url.port());
    connection.setUserName(url.userName());
    connection.setPassword(url.password());
    connection.setDatabaseName(url.path().mid(1));
    // Without these, a database that falls silent holds a worker for many minutes. Later ones win.
    QStringList options{"connect_timeout=5", "keepalives_idle=10", "tcp_user_timeout=15000",
                        "fallback_application_name=orime-server"};
    for (auto [name, value] : QUrlQuery(url).queryItems(QUrl::FullyDecoded)) {
        options << name + "='" + value.replace('\\', "\\\\").replace('\'', "\\'") + "'";
    }
    connection.setConnectOptions(options.join(' '));
}

} // namespace

const Dialect& dialectOf(const Location& location) {
    static const Dialect sqlite{
        .driver = "QSQLITE",
        .aim = aimAtFile,
        // FULL syncs at every commit; fullfsync makes that reach the platter on macOS too.
        .sessionSettings = {"PRAGMA journal_mode = WAL", "PRAGMA synchronous = FULL", "PRAGMA fullfsync = ON",
                            "PRAGMA foreign_keys = ON", "PRAGMA secure_delete = ON",
                            "PRAGMA journal_size_limit = 67108864"},
        // A deferred transaction that reads and then writes fails at once if another has written.
        .beginWrite = "BEGIN IMMEDIATE",
        .beginRead = "BEGIN",
        .findMigrations = "SELECT 1 FROM sqlite_master WHERE name = 'migrations'",
        .snapshot = "VACUUM INTO ?",
    };
    static const Dialect postgres{
        .driver = "QPSQL",
        .aim = aimAtUrl,
        .sessionSettings =
            {"SELECT set_config('synchronous_commit', 'on', false) "
             "WHERE current_setting('synchronous_commit') = 'off'",
             // A server that freezes inside a transaction must not stop the others.
             "SET idle_in_transaction_session_timeout = '60s'",
             // A lookup by key has one good plan, and finding it again costs more than running it.
             "SET plan_cache_mode = force_generic_plan", "SET client_min_messages = error"},
        // Each statement after a lock must see what its last holder committed.
        .beginWrite = "BEGIN ISOLATION LEVEL READ COMMITTED",
        // Rankings are read here. Planned without its LIMIT's value, a page would read every player.
        .beginRead =
            "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; "
            "SET LOCAL plan_cache_mode = force_custom_plan",
        .lock = "SELECT COUNT(pg_advisory_xact_lock(number)) FROM unnest(CAST(? AS BIGINT[])) AS number",
        .findMigrations = "SELECT 1 WHERE to_regclass('migrations') IS NOT NULL",
    };
    return std::holds_alternative<QUrl>(location) ? postgres : sqlite;
}

} // namespace orime::server
