#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "sync/protocol/group_answers.h"
#include "sync/protocol/ranking.h"
#include "sync/server/store/database.h"
#include "sync/server/store/records.h"

namespace orime::server {

/// From three columns: id, public_key and alias.
Player playerAt(const Row& row, int first);

/// A player, and their run as it was on that day. The rows wait to be decoded by whoever works on the move.
struct FoundRun {
    Date today;
    std::vector<Row> rows;

    Player player() const;
    Run run() const;
};

/// Everything that the server keeps, and all of its SQL. A store belongs to one thread. Every call may throw
/// DatabaseError.
class Store {
public:
    /// It connects when first used.
    explicit Store(Cluster cluster, Duty duty = Duty::Maintenance) : database_(std::move(cluster), duty) {}

    /// Of its tables; 0 if no server has used this database. Only the copies work at any but the latest.
    int version();

    /// Makes the tables, or brings them to the latest version, in one transaction.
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

    /// One state of every row, into a database without players, in one transaction and at the same version.
    void copyTo(const Location& location);

    /// The same into a new SQLite file, by the quickest way.
    void snapshotTo(const std::filesystem::path& file);

    /// Empty if the host has given none.
    std::string setting(Setting name);
    void putSetting(Setting name, const std::string& value);

    Totals totals();

    /// By alias. The visitor must not use this store.
    void forEachPlayer(const std::function<void(const PlayerSummary&)>& visit);

    /// Of every group, in no order.
    std::vector<Roster> rosters();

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

    /// With every result, rating and nickname.
    void erase(const Player& player);

    std::optional<Score> dailyScore(const Player& player, Date date, Mode mode);
    std::vector<DailyRecord> dailyRecords(const Player& player);

    /// In place of any earlier one, whose tries stay.
    void putDaily(const Player& player, const DailyRecord& record);

    /// Its `par` is left for the caller.
    protocol::Ranking dailyRanking(Date date, Mode mode, const View& view);

    /// Of the group's members, on those dates and between them.
    std::vector<MemberResult> resultsOfMembers(const std::string& group, Date first, Date last);
    LogBodies dailyLogsOfMembers(const std::string& group, Date date, Mode mode);

    /// A line for each way in which the tables contradict each other or a limit. It reads every row.
    std::vector<std::string> contradictions();

    Run runOf(const Player& player, Date today);

    /// playerWithCredential() and runOf() in one statement, for each hash that is a player's.
    std::map<std::string, FoundRun> runsWithCredentials(const std::set<std::string>& hashes, Date today);

    /// The likenesses of what the player has lately been dealt in that mode, newest first.
    std::vector<std::string> recentDeals(const Player& player, Mode mode);

    /// Stores a run whose puzzle is new. False, with nothing changed, unless the player is there and the run
    /// follows the stored revision.
    bool putDeal(const Player& player, const Run& run, Date today, const std::vector<std::string>& recent);

    /// Stores those that follow their stored revisions, in one statement, and gives their players. No two may
    /// be of one player.
    std::set<std::string> putMoves(const std::vector<MoveRecord>& moves);

    /// To that week's table, and to that of all time.
    void addPoints(const Player& player, Mode mode, Date week, int points);

    /// Of one week, or of all time.
    protocol::Ranking pointsRanking(Mode mode, std::optional<Date> week, const View& view);

    Bands bandsOf(Mode mode);

    /// No other writer gets between the reading of the band and its change, which may add to that player's
    /// games in the open period, or end the period.
    void changeBand(Mode mode, int par, const Player& player,
                    const std::function<RatedBand(RatedBand)>& change);

    /// With enough games, it is listed in the rating's table too.
    void putRating(const Player& player, Mode mode, const Rating& rating);

    protocol::Ranking ratingRanking(Mode mode, const View& view);

    /// Inside write(), before a group is read in order to change it: keeps every other writer from all
    /// groups.
    void lockGroups();

    std::optional<GroupRecord> groupWithCode(const protocol::GroupCode& code);

    std::optional<GroupRecord> groupWithId(const std::string& id);
    /// In no order.
    std::vector<protocol::Group> groupsOf(const Player& player);

    /// By their standing, so the owner is the first. None if there is no such group.
    std::vector<Member> membersOf(const std::string& group);

    /// It needs a member before the commit.
    void addGroup(const GroupRecord& group);
    void updateGroup(const GroupRecord& group);

    /// A new member, or a new nickname for one who keeps their standing.
    void putMember(const std::string& group, const Member& member);

    /// Puts that member's standing before all others.
    void makeOwner(const std::string& group, const std::string& player);
    /// With their logs of its sets. The group goes with its last member.
    void removeMember(const std::string& group, const std::string& player);
    /// It lasts as long as the group, even if the player is erased.
    void noteRemoval(const std::string& group, const Player& player);
    /// The ids of the groups from which the player's key has been removed.
    std::vector<std::string> removalsOf(const Player& player);

    std::optional<SetRecord> setWithId(const std::string& id);
    int countSets(const std::string& group);
    /// The newest first.
    std::vector<protocol::ListedSet> setsOf(const std::string& group, const Player& viewer);
    /// The share code of a set's puzzle; nothing if there is no such puzzle.
    std::optional<std::string> codeOf(const std::string& set, int puzzle);
    /// With the set's id and the puzzle's number. The visitor must not use this store.
    void forEachCode(const std::function<void(const std::string&, int, const std::string&)>& visit);
    /// Inside write(), after lockGroups(), like every change to a set.
    void addSet(const std::string& group, const Player& giver, const protocol::SetContents& set);
    /// With its logs.
    void eraseSet(const std::string& id);
    std::optional<protocol::SetResult> setResult(const Player& player, const std::string& set, int puzzle);
    /// In place of any earlier one.
    void putSetLog(const Player& player, const std::string& group, const SetLogRecord& record);
    std::vector<SetLogRecord> setLogsOf(const Player& player);
    /// By the id of each player who has any, one for each puzzle.
    std::map<std::string, std::vector<std::optional<protocol::SetResult>>> resultsIn(const SetRecord& set);
    LogBodies logsAt(const std::string& set, int puzzle);

private:
    void listRating(const Player& player, Mode mode, int rating);
    void countDaily(Date date, Mode mode, Score score, int change);
    void countPoints(Mode mode, const std::string& period, int points, int change);
    void putPoints(const Player& player, Mode mode, const std::string& period, std::optional<int> earlier,
                   int points);
    protocol::Ranking rankingOf(Mode mode, const std::string& period, const View& view);
    std::optional<int> pointsOf(const Player& player, Mode mode, const std::string& period);

    Database database_;
};

} // namespace orime::server
