#pragma once

#include <QSqlQuery>
#include <QVariant>

#include "app/player/storage/records.h"

// How values are spelt in the database's columns, both ways.
namespace orime {

QVariant column(std::string_view text);
QVariant column(Date date);
QVariant column(Mode mode);
QVariant column(AttemptId::Kind kind);
QVariant column(const Moves& moves);

/// origin, mode, daily, puzzle.
QVariantList columns(const AttemptId& id);

/// Reads a row's columns one after another. Each call throws InputError if the column is not of that kind.
class Row {
public:
    explicit Row(const QSqlQuery& query) : query_(query) {}

    /// Passes over the next column if it is NULL.
    bool skipNull();

    QVariant any() { return query_.value(next_++); }
    std::string text();
    std::int64_t integer();
    int count(int least = 0, int most = 1'000'000);
    Date date();
    Mode mode();
    Moves moves();
    AttemptId attemptId();

    /// folds, hints.
    Score score();

    /// folds, hints, par, counted.
    Result result();

private:
    const QSqlQuery& query_;
    int next_ = 0;
};

} // namespace orime
