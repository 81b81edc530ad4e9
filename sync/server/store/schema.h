#pragma once

#include <array>

namespace orime::server {

class Database;

/// The tables that hold data, each after those that it refers to.
inline constexpr std::array kTables{"players", "credentials", "daily_results", "daily_counts",
                                    "runs",    "deals",       "points",        "point_counts",
                                    "ratings", "bands",       "player_groups", "members"};

/// Whether a server has made its tables there.
bool hasSchema(Database& database);

/// Brings the tables to this version, in one transaction, however many servers try at once. Throws
/// DatabaseError for a newer version's.
void migrateSchema(Database& database);

} // namespace orime::server
