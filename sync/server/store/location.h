#pragma once

#include <filesystem>
#include <string>
#include <variant>
#include <vector>

#include <QMap>
#include <QString>

namespace orime::server {

/// libpq's keywords, such as "host" and "dbname", with their values.
using PostgresSettings = QMap<QString, QString>;

/// A SQLite file, or a PostgreSQL database.
using Location = std::variant<std::filesystem::path, PostgresSettings>;

/// One of the hosts that may hold a PostgreSQL database.
struct Node {
    QString host;
    QString port; ///< empty for libpq's default
};

/// Reads postgresql://USER:PASSWORD@HOST:PORT,HOST:PORT/NAME?OPTION=VALUE as libpq does. Only the name is
/// needed. Throws InputError, which never quotes the text.
Location parsePostgresUrl(const std::string& text);

/// In the order in which they are tried. A file has none.
std::vector<Node> nodesOf(const Location& location);

/// The same database, with the node at that place tried first, and the others in turn after it.
Location startingAt(Location location, int place);

/// Whether it is a file that is not there.
bool isMissingFile(const Location& location);

/// For people, so without a password.
std::string describe(const Location& location);

} // namespace orime::server
