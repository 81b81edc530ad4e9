#pragma once

#include "sync/server/commands/options.h"

// What orime-server does. Each throws std::runtime_error with a message for the operator. All but the first
// may run beside a server.
namespace orime::server {

void serve(const Options& options);

// These only read the database, whatever its version.

/// Prints each fault; false if there was any.
bool auditDatabase(const Options& options);

/// Makes a new folder that can be served with --data. It appears whole or not at all.
void backUp(const Options& options, const std::filesystem::path& folder);

/// From the SQLite database in --data to the empty one named by --database.
void copyToPostgres(const Options& options);

void listPlayers(const Options& options, bool asJson);
void listGroups(const Options& options, bool asJson);

// These erase a player, and need a database of the latest version.

void removePlayer(const Options& options, const std::string& alias);

/// The group is named by its id, or by a name that no other has.
void removeMember(const Options& options, const std::string& group, const std::string& nickname);

} // namespace orime::server
