#pragma once

namespace orime::server {

class Database;

/// Brings the tables to this version, in one transaction. Throws DatabaseError for a newer version's.
void migrate(Database& database);

} // namespace orime::server
