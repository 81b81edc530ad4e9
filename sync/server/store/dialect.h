#pragma once

#include <string_view>
#include <vector>

#include <QSqlDatabase>

#include "sync/server/store/location.h"

namespace orime::server {

/// All that differs between SQLite and PostgreSQL. The rest of the store's SQL suits both.
struct Dialect {
    const char* driver;
    void (*aim)(QSqlDatabase& connection, const Location& location);
    std::vector<std::string_view> sessionSettings;
    std::string_view beginWrite;
    std::string_view beginRead;

    /// Holds an array of numbered locks until the commit. Empty where there is only one writer at a time.
    std::string_view lock;

    /// Gives a row if the table of migrations is there.
    std::string_view findMigrations;

    /// Writes a snapshot to a new SQLite file. Empty where the rows must be copied instead.
    std::string_view snapshot;
};

const Dialect& dialectOf(const Location& location);

} // namespace orime::server
