#include "sync/server/store/schema.h"
#include "sync/server/store/store.h"

namespace orime::server {
namespace {

/// One statement for each row would spend most of its time on the network.
constexpr int kRowsAtOnce = 100;

QString tupleOf(const QString& item, qsizetype count) {
    return '(' + QStringList(count, item).join(',') + ')';
}

void copyTable(const std::string& table, Database& source, Database& target) {
    QVariantList cells;
    QStringList tuples;
    const auto flush = [&] {
        target.forEach("INSERT INTO " + table + " VALUES " + tuples.join(',').toStdString(), cells, {});
        cells.clear();
        tuples.clear();
    };
    source.forEach("SELECT * FROM " + table, {}, [&](const Row& row) {
        cells += row.cells;
        tuples << tupleOf("?", row.cells.size());
        if (tuples.size() == kRowsAtOnce) {
            flush();
        }
    });
    if (!tuples.isEmpty()) {
        flush();
    }
}

} // namespace

void Store::copyTo(const Location& location) {
    Database target(location);
    read([&] {
        const int own = version();
        target.write([&] {
            migrateSchema(target, own);
            if (!target.run("SELECT 1 FROM players LIMIT 1").empty()) {
                throw DatabaseError(describe(location) + " already has players; copy into an empty database");
            }
            if (schemaVersionOf(target) != own) {
                throw DatabaseError(describe(location) +
                                    " is of a later version; copy into an empty database");
            }
            for (const std::string& table : tablesAt(own)) {
                // A database without players may still have these.
                if (table == "bands" || table == "settings") {
                    target.run("DELETE FROM " + table);
                }
                copyTable(table, database_, target);
            }
        });
    });
}

void Store::snapshotTo(const std::filesystem::path& file) {
    if (database_.dialect().snapshot.empty()) {
        copyTo(file);
    } else {
        database_.run(database_.dialect().snapshot,
                      QString::fromStdU16String(file.u16string()).toStdString());
    }
}

} // namespace orime::server
