#pragma once

#include <string>
#include <vector>

namespace orime::server {

class Database;

/// The version of the tables that this program serves from.
int latestSchemaVersion();

/// The tables that hold data at that version, each after those that it refers to.
std::vector<std::string> tablesAt(int version);

/// 0 if no server has made its tables there. Throws DatabaseError for a version past the latest.
int schemaVersionOf(Database& database);

/// Inside write(): brings the tables up to that version, however many servers try at once.
void migrateSchema(Database& database, int version);

} // namespace orime::server
