#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "sync/protocol/answers.h"
#include "sync/protocol/ranking.h"
#include "sync/server/store/database.h"

namespace orime::server {

struct Player {
    std::string id;
    std::string publicKey;
    std::string alias;
};

/// A player's standing result on a daily, with the request that proved it.
struct DailyRecord {
    Date date;
    Mode mode{};
    Score score;
    std::string body;
    std::string signature;
};

/// A player's ranked play, with what the player must not see.
struct Run {
    protocol::RunState state;
    Folds solution;           ///< of the table's puzzle, and a shortest
    std::optional<Date> week; ///< the Monday of the week for which that puzzle scores
};

/// Which part of a ranking, and for whom.
struct View {
    int limit = 0;
    int offset = 0;
    std::optional<Player> viewer;
};

/// Everything that the server keeps, and all of its SQL. A store belongs to one thread. Every call may throw
/// DatabaseError.
class Store {
public:
    /// It connects when first used.
    explicit Store(Location location, Duty duty = Duty::Maintenance) : database_(std::move(location), duty) {}

    /// Whether a server has ever used this database.
    bool exists();

    /// Makes the tables, or brings them to this version.
    void migrate();

    /// One transaction, durable when this returns. Whatever changes anything must run inside one, and touch
    /// only the players with these keys, who are kept from every other writer meanwhile.
    void write(const std::vector<std::string>& publicKeys, const std::function<void()>& work);

    /// Whether a write can begin. It throws nothing.
    bool canWrite();

    /// The work sees one state of the database.
    void read(const std::function<void()>& work);

    /// Inside write(): needs all that a player's change needs, every table and the disk, and changes nothing.
    void rehearseWrite();

    /// One state of every row, into a database without players, in one transaction.
    void copyTo(const Location& location);

    /// The same into a new SQLite file, by the quickest way.
    void snapshotTo(const std::filesystem::path& file);

    std::optional<Player> playerWithAlias(const std::string& alias);
    std::optional<Player> playerWithId(const std::string& id);
    std::optional<Player> playerWithKey(const std::string& publicKey);
    std::optional<Player> playerWithCredential(const std::string& hash);

    /// The players that follow an id, in order.
    std::vector<Player> playersAfter(const std::string& id, int limit);

    /// False if the alias is taken.
    bool addPlayer(const Player& player);

    /// Only the newest `kept` stay valid.
    void addCredential(const Player& player, const std::string& hash, int kept);

    /// With every result.
    void erase(const Player& player);

    std::optional<Score> dailyScore(const Player& player, Date date, Mode mode);
    std::vector<DailyRecord> dailyRecords(const Player& player);

    /// In place of any earlier one.
    void putDaily(const Player& player, const DailyRecord& record);

    /// Its `par` is left for the caller.
    protocol::Ranking dailyRanking(Date date, Mode mode, const View& view);

    /// How many kept counts differ from the rows that they count. It reads every row.
    int miscounts();

    Run runOf(const Player& player, Date today);

    /// False, with nothing changed, unless the player is there and it follows the stored revision. The run
    /// must have a table.
    bool advanceRun(const Player& player, const Run& run);

    void putDealt(const Player& player, Mode mode, Date today, int dealt);

    /// To that week's table, and to that of all time.
    void addPoints(const Player& player, Mode mode, Date week, int points);

    /// Of one week, or of all time.
    protocol::Ranking pointsRanking(Mode mode, std::optional<Date> week, const View& view);

private:
    void countDaily(Date date, Mode mode, Score score, int change);
    void countPoints(Mode mode, const std::string& period, int points, int change);
    std::optional<int> pointsOf(const Player& player, Mode mode, const std::string& period);

    Database database_;
};

} // namespace orime::server
