#pragma once

#include <memory>
#include <string>

#include "tests/sync/support/test_database.h"

// Databases that begin with data.
namespace orime::test {

/// A SQLite one, with copies of the folder's files.
std::shared_ptr<TestDatabase> restored(const QString& folder);

/// The same, from a released server's folder in tests/data/.
std::shared_ptr<TestDatabase> restoredFixture(const std::string& name);

/// One of the tested engine, with the data and the version of a SQLite one.
std::shared_ptr<TestDatabase> moved(std::shared_ptr<TestDatabase> source);

} // namespace orime::test
