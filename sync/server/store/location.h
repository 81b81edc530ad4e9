#pragma once

#include <filesystem>
#include <string>
#include <variant>

#include <QMap>
#include <QString>

namespace orime::server {

/// libpq's keywords, such as "host" and "dbname", with their values.
using PostgresSettings = QMap<QString, QString>;

/// A SQLite file, or a PostgreSQL database.
using Location = std::variant<std::filesystem::path, PostgresSettings>;

/// Reads postgresql://USER:PASSWORD@HOST:PORT,HOST:PORT/NAME?OPTION=VALUE as libpq does. Only the name is
/// needed. Throws InputError, which never quotes the text.
Location parsePostgresUrl(const std::string& text);

/// For people, so without a password.
std::string describe(const Location& location);

} // namespace orime::server
