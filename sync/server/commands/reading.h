#pragma once

#include <functional>

#include "sync/server/store/store.h"

// How the commands read a database of any version, and leave it as it is.
namespace orime::server {

/// Throws InputError if no server has used that database, as when its name is mistyped.
int versionOfExisting(const Location& location);

/// Gives the work a store of the latest version, to read from. For an older database, that is a migrated copy
/// in a temporary folder.
void readAsLatest(const Location& location, const std::function<void(Store&)>& work);

} // namespace orime::server
