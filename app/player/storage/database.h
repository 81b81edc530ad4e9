#pragma once

#include <cstdint>
#include <functional>
#include <stdexcept>

#include <QSqlQuery>
#include <QString>
#include <QVariant>

namespace orime {

/// Words for the player. They are translated when they are shown, since a profile opens before its language
/// is known.
using Notice = std::function<QString()>;

class StorageError : public std::runtime_error {
public:
    enum class Kind : std::uint8_t {
        Unavailable, ///< full, read-only or locked: it may work later
        Damaged,
        Newer, ///< written by a later version
    };

    StorageError(Kind kind, Notice cause)
        : std::runtime_error(cause().toStdString()), kind_(kind), cause_(std::move(cause)) {}
    StorageError(Kind kind, const QString& cause) : StorageError(kind, Notice([cause] { return cause; })) {}

    Kind kind() const { return kind_; }
    QString cause() const { return cause_(); }

private:
    Kind kind_;
    Notice cause_;
};

/// A connection to one SQLite file, for the thread that made it. Everything throws StorageError.
///
/// It keeps SQLite's rollback journal: unlike a write-ahead log, that can be read on a full or read-only
/// disk.
class Database {
public:
    explicit Database(const QString& path);
    ~Database();
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    void run(const QString& sql, const QVariantList& values = {});
    void forEach(const QString& sql, const QVariantList& values,
                 const std::function<void(const QSqlQuery& row)>& visit);

    /// The first column of the last row; invalid if there is none.
    QVariant value(const QString& sql, const QVariantList& values = {});

    /// All of the work, durably, or none of it. Within another transaction, it is part of that.
    void transact(const std::function<void()>& work);

    /// Reads every page, and throws if one is damaged.
    void checkIntegrity();

private:
    QString connection_;
    bool isInTransaction_ = false;
};

using Write = std::function<void(Database&)>;

} // namespace orime
