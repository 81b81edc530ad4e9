#pragma once

#include <optional>
#include <string>

#include "sync/server/store/location.h"
#include "tests/sync/support/postgres.h"

namespace orime::test {

enum class Engine : std::uint8_t { Sqlite, Postgres };

/// The tests run once on each; ORIME_TEST_ENGINE=postgresql chooses the second.
Engine testedEngine();

/// Runs SQL, and gives the cells, a line to a row.
std::string runSql(const server::Location& location, const QString& statement);

/// A data folder and an empty database, which several servers may share.
class TestDatabase {
public:
    explicit TestDatabase(Engine engine = testedEngine());

    QString file(const QString& name) const { return folder_.filePath(name); }
    server::Location location() const;

    /// The options of orime-server that name it.
    QStringList options() const;

    Postgres& postgres() { return postgres_.value(); }

    std::string sql(const QString& statement) const { return runSql(location(), statement); }

    /// Every row of every table, in an order that is the same for both engines.
    std::string everything(const QString& butTable = {}) const;

    /// The bytes of all its files.
    std::string storedBytes() const;

private:
    QTemporaryDir folder_;
    std::optional<Postgres> postgres_;
};

} // namespace orime::test
