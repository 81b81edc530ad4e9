#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "sync/protocol/answers.h"
#include "sync/protocol/ranking.h"

namespace orime::server {

class Database;

class DatabaseError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct Player {
    std::string id;
    std::string publicKey;
    std::string alias;
};

/// A player's standing result on a daily, with the request that proved it.
struct DailyRecord {
    Date date;
    Mode mode = Mode::Shape;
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
    /// Opens or creates the database, and migrates it.
    explicit Store(const std::filesystem::path& file);
    ~Store();

    /// One transaction, durable when this returns. Whatever changes anything must run inside one.
    void write(const std::function<void()>& work);

    /// The same, for a player's own rows. Throws Problem if the player has been erased meanwhile.
    void writeFor(const Player& player, const std::function<void()>& work);

    /// The work sees one state of the database.
    void read(const std::function<void()>& work);

    /// Throws unless the database answers.
    void ping();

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

    std::int64_t revisionOf(const Player& player);
    Run runOf(const Player& player, Date today);

    /// The run must have a table.
    void putRun(const Player& player, const Run& run);

    void putDealt(const Player& player, Mode mode, Date today, int dealt);

    /// To that week's table, and to that of all time.
    void addPoints(const Player& player, Mode mode, Date week, int points);

    /// Of one week, or of all time.
    protocol::Ranking pointsRanking(Mode mode, std::optional<Date> week, const View& view);

private:
    void countDaily(Date date, Mode mode, Score score, int change);
    void countPoints(Mode mode, const std::string& period, int points, int change);
    std::optional<int> pointsOf(const Player& player, Mode mode, const std::string& period);

    std::unique_ptr<Database> database_;
};

} // namespace orime::server
