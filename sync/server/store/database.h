#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include <QSqlQuery>
#include <QVariant>

#include "generator/calendar.h"

namespace orime::server {

/// One row of an answer.
class Row {
public:
    explicit Row(QVariantList cells) : cells_(std::move(cells)) {}

    bool isNull(int column) const { return cells_[column].isNull(); }
    int count(int column) const { return cells_[column].toInt(); }
    std::int64_t largeCount(int column) const { return cells_[column].toLongLong(); }

    /// Of a text or of bytes.
    std::string text(int column) const { return cells_[column].toByteArray().toStdString(); }

private:
    QVariantList cells_;
};

/// One connection, for the thread that made it. All that is particular to SQLite is here. Every failure
/// throws DatabaseError.
class Database {
public:
    explicit Database(const std::filesystem::path& file);
    ~Database();
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    /// The statement is prepared once, and the values are bound to its question marks.
    template <typename... Values>
    std::vector<Row> run(std::string_view sql, const Values&... values) {
        return execute(sql, {cellOf(values)...});
    }

    /// All of the work is on the disk when this returns, and none of it if this throws.
    void write(const std::function<void()>& work);

    /// The work sees one state of the database. Inside another transaction it is part of that one.
    void read(const std::function<void()>& work);

private:
    static QVariant cellOf(std::int64_t number) { return qlonglong{number}; }
    static QVariant cellOf(std::string_view text);
    static QVariant cellOf(Date date) { return cellOf(toString(date)); }
    static QVariant cellOf(Mode mode) { return cellOf(nameOf(mode)); }
    static QVariant cellOf(const QByteArray& bytes) { return bytes; }

    template <typename Value>
    static QVariant cellOf(const std::optional<Value>& value) {
        return value ? cellOf(*value) : QVariant();
    }

    std::vector<Row> execute(std::string_view sql, const QVariantList& values);
    void transact(std::string_view begin, const std::function<void()>& work);
    void close();

    QString name_;
    std::map<std::string, QSqlQuery, std::less<>> prepared_;
    bool inTransaction_ = false;
};

} // namespace orime::server
