#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include <QSqlQuery>
#include <QVariant>

#include "generator/content/calendar.h"
#include "generator/modes/registry.h"
#include "sync/server/store/cluster.h"
#include "sync/server/store/cutoff.h"
#include "sync/server/store/dialect.h"

namespace orime::server {

class DatabaseError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// One row of an answer.
struct Row {
    QVariantList cells;

    bool isNull(int column) const { return cells[column].isNull(); }
    int count(int column) const { return cells[column].toInt(); }
    std::int64_t largeCount(int column) const { return cells[column].toLongLong(); }
    double real(int column) const { return cells[column].toDouble(); }

    /// Of a text or of bytes.
    std::string text(int column) const { return cells[column].toByteArray().toStdString(); }
};

/// Names a lock among the servers that share a database. Players have the positive ones. To rule out a
/// deadlock, a transaction takes all of its players' at once, and only then the one for the rows that
/// players share: counts, bands and groups.
enum class Lock : std::int64_t { Schema = -1, Shared = -2 };

/// One connection, for the thread that made it. It connects when first used, and again after a loss or a
/// failover. Every failure throws DatabaseError.
class Database {
public:
    using Visitor = std::function<void(Row)>;

    explicit Database(Cluster cluster, Duty duty = Duty::Maintenance);
    ~Database();
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    const Dialect& dialect() const { return dialectOf(cluster_.location()); }

    /// The statement is prepared once, and the values are bound to its question marks. One that changes
    /// anything belongs inside write().
    template <typename... Values>
    std::vector<Row> run(std::string_view sql, const Values&... values) {
        std::vector<Row> rows;
        forEach(sql, cellsOf(values...), [&](Row row) { rows.push_back(std::move(row)); });
        return rows;
    }

    template <typename... Values>
    static QVariantList cellsOf(const Values&... values) {
        return {cellOf(values)...};
    }

    /// For an answer too long to hold, or any number of values. The visitor must not use this connection.
    void forEach(std::string_view sql, const QVariantList& values, const Visitor& visit);

    /// Inside write(): a statement that PostgreSQL cannot prepare, such as one that makes a table.
    void command(std::string_view sql);

    /// All of the work is on the disk when this returns. If it throws, either all or none of it is.
    void write(const std::function<void()>& work);

    /// The work sees one state of the database. Inside another transaction it is part of that one.
    void read(const std::function<void()>& work);

    /// Inside write(): waits for the locks, and holds them to its end.
    void lock(const std::set<Lock>& locks);

private:
    static QVariant cellOf(int number) { return number; }
    static QVariant cellOf(std::int64_t number) { return qlonglong{number}; }
    static QVariant cellOf(double number) { return number; }
    static QVariant cellOf(std::string_view text);
    static QVariant cellOf(Date date) { return cellOf(toString(date)); }
    static QVariant cellOf(Mode mode) { return cellOf(nameOf(mode)); }
    static QVariant cellOf(const QByteArray& bytes) { return bytes; }

    template <typename Value>
    static QVariant cellOf(const std::optional<Value>& value) {
        return value ? cellOf(*value) : QVariant();
    }

    auto limitWait();
    DatabaseError failureOf(const QSqlError& error) const;
    void connect();
    void apply(std::string_view setting);
    void disconnect();
    bool isFit();
    void leaveReplacedNode();
    QSqlQuery& start(std::string_view sql, const QVariantList& values);
    void withConnection(const std::function<void()>& step);
    void transact(std::string_view begin, const std::function<void()>& work);

    Cluster cluster_;
    Duty duty_;
    QString name_;
    QSqlDatabase connection_;
    std::optional<Cutoff> cutoff_; ///< while it serves from PostgreSQL
    int node_ = 0;                 ///< the place in the cluster of the one that it is connected to
    std::chrono::steady_clock::time_point fitUntil_;
    std::map<std::string, QSqlQuery, std::less<>> prepared_;
    bool inTransaction_ = false;
    std::set<Lock> held_;
};

} // namespace orime::server
