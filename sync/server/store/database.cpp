#include "sync/server/store/database.h"

#include <algorithm>
#include <atomic>
#include <thread>

#include <QScopeGuard>
#include <QScopedValueRollback>
#include <QSqlError>
#include <QSqlRecord>

#include "geometry/input_error.h"

namespace orime::server {
namespace {

/// Longer than the limit that PostgreSQL is asked to keep itself, which spares the connection.
constexpr std::chrono::seconds kLongestCall{6};
constexpr std::chrono::milliseconds kFitFor{250};

constexpr int kSettingTries = 20;
constexpr std::chrono::milliseconds kSettingPause{50};

std::atomic<int> connectionsMade;

QString qtText(std::string_view text) {
    return QString::fromUtf8(text.data(), std::ssize(text));
}

} // namespace

Database::Database(Cluster cluster, Duty duty)
    : cluster_(std::move(cluster)), duty_(duty), name_(QString("server-%1").arg(++connectionsMade)) {
    if (!QSqlDatabase::isDriverAvailable(dialect().driver)) {
        throw DatabaseError(std::string("Qt's database driver ") + dialect().driver + " is not installed");
    }
    connection_ = QSqlDatabase::addDatabase(dialect().driver, name_);
}

Database::~Database() {
    disconnect();
    connection_ = {};
    QSqlDatabase::removeDatabase(name_);
}

/// Keep the result for as long as one call to the database lasts.
auto Database::limitWait() {
    if (cutoff_) {
        cutoff_->begin();
    }
    return qScopeGuard([this] {
        if (cutoff_) {
            cutoff_->end();
        }
    });
}

DatabaseError Database::failureOf(const QSqlError& error) const {
    return DatabaseError(dialect().causeOf(error).toStdString());
}

void Database::connect() {
    dialect().aim(connection_, startingAt(cluster_.location(), cluster_.lastGood()), duty_);
    try {
        if (!connection_.open()) {
            throw failureOf(connection_.lastError());
        }
        if (duty_ == Duty::Serving && dialect().socketOf != nullptr) {
            cutoff_.emplace(dialect().socketOf(connection_), kLongestCall);
        }
        std::ranges::for_each(dialect().settingsFor(duty_), std::bind_front(&Database::apply, this));
        if (dialect().nodeOf != nullptr) {
            node_ = cluster_.noteGood(dialect().nodeOf(connection_));
        }
    } catch (const DatabaseError& error) {
        disconnect();
        throw DatabaseError("cannot open " + describe(cluster_.location()) + ": " + error.what());
    }
}

void Database::apply(std::string_view setting) {
    const auto limit = limitWait();
    QSqlQuery query(connection_);
    for (int tries = 1; !query.exec(qtText(setting)); ++tries) {
        const QString code = query.lastError().nativeErrorCode();
        if (code.isEmpty() || code != qtText(dialect().busyCode) || tries == kSettingTries) {
            throw failureOf(query.lastError());
        }
        std::this_thread::sleep_for(kSettingPause);
    }
}

void Database::disconnect() {
    const auto limit = limitWait();
    prepared_.clear();
    connection_.close();
    cutoff_.reset();
}

/// Qt's isOpen() stays true on a connection that PostgreSQL has dropped. A primary that has been replaced may
/// still answer, from rows that are ever more out of date.
bool Database::isFit() {
    const auto limit = limitWait();
    fitUntil_ = std::chrono::steady_clock::now() + kFitFor;
    QSqlQuery query(connection_);
    return query.exec(cutoff_ ? qtText(dialect().findWritable) : "SELECT 1") && query.next();
}

/// Once another connection has moved on, the old node is not asked anything, since it may be frozen.
void Database::leaveReplacedNode() {
    if (node_ != cluster_.lastGood()) {
        cutoff_->cutNow();
        disconnect();
    } else if (std::chrono::steady_clock::now() >= fitUntil_ && !isFit()) {
        disconnect();
    }
}

/// A connection may have died while it was idle. Outside a transaction nothing is changed, so the step can
/// safely be tried on a new one, for which libpq chooses the host anew.
void Database::withConnection(const std::function<void()>& step) {
    if (cutoff_ && !inTransaction_) {
        leaveReplacedNode();
    }
    if (connection_.isOpen()) {
        try {
            step();
            return;
        } catch (const DatabaseError&) {
            if (inTransaction_ || isFit()) {
                throw;
            }
            disconnect();
        }
    }
    connect();
    step();
}

void Database::command(std::string_view sql) {
    const auto limit = limitWait();
    QSqlQuery query(connection_);
    if (!query.exec(qtText(sql))) {
        throw failureOf(query.lastError());
    }
}

QSqlQuery& Database::start(std::string_view sql, const QVariantList& values) {
    const auto limit = limitWait();
    auto found = prepared_.find(sql);
    if (found == prepared_.end()) {
        QSqlQuery query(connection_);
        query.setForwardOnly(true);
        if (!query.prepare(qtText(sql))) {
            throw failureOf(query.lastError());
        }
        found = prepared_.emplace(sql, std::move(query)).first;
    }
    QSqlQuery& query = found->second;
    for (int index = 0; index < values.size(); ++index) {
        query.bindValue(index, values[index]);
    }
    if (!query.exec()) {
        const QSqlError error = query.lastError();
        query.finish();
        throw failureOf(error);
    }
    return query;
}

void Database::forEach(std::string_view sql, const QVariantList& values, const Visitor& visit) {
    QSqlQuery* query = nullptr;
    withConnection([&] { query = &start(sql, values); });
    const auto limit = limitWait();
    const auto finish = qScopeGuard([query] { query->finish(); });
    const int columns = query->record().count();
    while (columns > 0 && query->next()) {
        Row row;
        for (int column = 0; column < columns; ++column) {
            row.cells.append(query->value(column));
        }
        visit(std::move(row));
    }
    if (query->lastError().isValid()) {
        throw failureOf(query->lastError());
    }
}

void Database::write(const std::function<void()>& work) {
    held_.clear();
    transact(dialect().beginWrite, work);
}

void Database::read(const std::function<void()>& work) {
    inTransaction_ ? work() : transact(dialect().beginRead, work);
}

void Database::transact(std::string_view begin, const std::function<void()>& work) {
    withConnection([&] { command(begin); });
    const QScopedValueRollback inside(inTransaction_, true);
    try {
        work();
        command("COMMIT");
    } catch (...) {
        const auto limit = limitWait();
        // This fails harmlessly where the failure has rolled back already.
        connection_.rollback();
        fitUntil_ = {};
        throw;
    }
}

void Database::lock(const std::set<Lock>& locks) {
    QStringList numbers;
    for (const Lock lock : locks) {
        if (held_.insert(lock).second) {
            numbers << QString::number(static_cast<std::int64_t>(lock));
        }
    }
    if (!numbers.isEmpty() && !dialect().lock.empty()) {
        run(dialect().lock, ('{' + numbers.join(',') + '}').toStdString());
    }
}

QVariant Database::cellOf(std::string_view text) {
    if (text.find('\0') != std::string_view::npos) {
        throw InputError("a text may not hold the character NUL");
    }
    // A null QString would be bound as NULL.
    return text.empty() ? QString("") : qtText(text);
}

} // namespace orime::server
