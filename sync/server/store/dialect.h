#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include <QSqlDatabase>
#include <QSqlError>

#include "sync/server/store/location.h"

namespace orime::server {

/// What a connection is for.
enum class Duty : std::uint8_t {
    Reading,     ///< an operator's command that must leave the database exactly as it is
    Maintenance, ///< a migration or a command that writes, which takes as long as it needs
    Serving,     ///< players are waiting: every call has a limit, and only a node that takes writes will do
};

/// How SQLite and PostgreSQL differ, once a Location has named one. The rest of the store suits both.
struct Dialect {
    const char* driver;
    void (*aim)(QSqlDatabase& connection, const Location& location, Duty duty);

    /// The socket of an open connection. Null where the database is a file.
    int (*socketOf)(const QSqlDatabase& connection) = nullptr;

    /// The node that an open connection has reached. Null where the database is a file.
    Node (*nodeOf)(const QSqlDatabase& connection) = nullptr;

    /// For the log, so without the values of a statement.
    QString (*causeOf)(const QSqlError& error);

    /// The code of an error with which a session's setting may be refused at first, and taken a moment later.
    std::string_view busyCode;

    /// The statements with which a session begins.
    std::vector<std::string_view> (*settingsFor)(Duty duty);

    std::string_view beginWrite;
    std::string_view beginRead;

    /// Holds an array of numbered locks until the commit. Empty where there is only one writer at a time.
    std::string_view lock;

    /// Gives a row if this node takes writes. Empty where the database is a file, and no other process.
    std::string_view findWritable;

    /// Gives a row if the table of migrations is there.
    std::string_view findMigrations;

    /// Writes a snapshot to a new SQLite file. Empty where the rows must be copied instead.
    std::string_view snapshot;
};

const Dialect& dialectOf(const Location& location);

} // namespace orime::server
