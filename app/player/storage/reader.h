#pragma once

#include <string>
#include <vector>

#include "app/player/records/summary.h"
#include "app/player/storage/database.h"

namespace orime {

class Row;

/// Every question to the database. A row that makes no sense is set aside and counted, and the rest is read.
/// One of an unknown mode is passed over, and left where it is.
class Reader {
public:
    explicit Reader(Database& database) : database_(database) {}

    Summary summary();
    QString playerName();
    PackFiles packs();
    client::Account account();
    Statistics statistics();
    /// The latest first.
    std::vector<std::pair<AttemptId, OpenAttempt>> closedAttempts(int most);
    std::vector<std::string> practised(Mode mode);
    std::vector<RatingPoint> ratingHistory(Mode mode, int most);
    bool isRated(Mode mode, const std::string& key);
    std::vector<DailyLog> logsToSend(Date since);

    int badRows() const { return badRows_; }

    /// Whether a key or the membership was among those.
    bool hasLostIdentity() const { return hasLostIdentity_; }

private:
    using WinsByDaily = std::map<std::pair<Date, Mode>, std::vector<Win>>;

    void readRecentPractice(Mode mode, Summary& summary);
    std::vector<PracticeGame> lastGames(Mode mode, int most);
    WinsByDaily countedWins(Date since);
    void forEach(const QString& table, const QString& columns, const std::function<void(Row&)>& read,
                 const QString& clauses = {}, const QVariantList& values = {});

    Database& database_;
    int badRows_ = 0;
    bool hasLostIdentity_ = false;
};

} // namespace orime
