#pragma once

#include <filesystem>
#include <string>
#include <variant>

#include <QUrl>

namespace orime::server {

/// A SQLite file, or a PostgreSQL database.
using Location = std::variant<std::filesystem::path, QUrl>;

/// Reads postgresql://USER:PASSWORD@HOST:PORT/NAME?OPTION=VALUE, of which only the name is needed. Throws
/// InputError, which never quotes the text.
Location parsePostgresUrl(const std::string& text);

/// For people, so without a password.
std::string describe(const Location& location);

} // namespace orime::server
