#pragma once

#include <array>

#include <QSqlQuery>
#include <QVariant>

#include "app/player/records/summary.h"

// How values are spelt in the database's columns, both ways.
namespace orime {

QVariant column(std::string_view text);
QVariant column(Date date);
QVariant column(Mode mode);
QVariant column(AttemptId::Kind kind);
QVariant column(const Moves& moves);
QVariant column(const Notes& notes);

/// origin, mode, daily, puzzle.
QVariantList columns(const AttemptId& id);

/// No count in a sound row is larger.
inline constexpr int kLargestCount = 1'000'000;

/// Every column of a win but its id, in the table's order.
inline constexpr auto kWinColumns =
    "origin, mode, daily, puzzle, likeness, begun, won, log, folds, hints, par, counted, won_at";
QVariantList columns(const Win& win);

/// The columns that tell one win from another, on any computer. Its par may be corrected, so is not among
/// them.
inline constexpr auto kWinIdentity = "origin, mode, daily, puzzle, won_at, log";

/// Every column of a rated game, in the table's order.
inline constexpr auto kGameColumns =
    "mode, puzzle, likeness, day, played_at, par, outcome, rating, deviation, volatility, games";
QVariantList columns(const PracticeGame& game);

/// Those that hold a client::Account.
inline constexpr std::array kAccountTables{"keys", "membership", "unsent_logs", "refused_logs"};

/// origin, seed, fingerprint.
QVariantList columns(const client::ServerKey& key);

inline constexpr auto kMembershipColumns =
    "address, seed, player, alias, credential, receipt, server, join_code";
QVariantList columns(const client::Membership& membership);

/// Reads a row's columns one after another. Each call throws InputError if the column is not of that kind, or
/// UnknownMode. So a row's mode is read before anything that a new mode might spell in a new way.
class Row {
public:
    explicit Row(const QSqlQuery& query) : query_(query) {}

    /// Passes over the next column if it is NULL.
    bool skipNull();

    QVariant any() { return query_.value(next_++); }
    QString string();
    std::string text() { return string().toStdString(); }
    std::int64_t time();
    int count(int least = 0, int most = kLargestCount);
    Date date();
    Mode mode();
    Moves moves();
    Notes notes();
    AttemptId attemptId();

    /// folds, hints.
    Score score();

    /// kWinColumns.
    Win win();

    /// kGameColumns.
    PracticeGame game();

    client::ServerKey key();

    /// kMembershipColumns.
    client::Membership membership();

private:
    std::int64_t integer();
    double real(double least, double most);

    const QSqlQuery& query_;
    int next_ = 0;
};

} // namespace orime
