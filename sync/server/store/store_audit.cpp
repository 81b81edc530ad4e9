#include <array>

#include "sync/protocol/constants.h"
#include "sync/server/store/store.h"

namespace orime::server {

std::vector<std::string> Store::contradictions() {
    struct Check {
        std::string what;
        std::string rows; ///< gives one for each case of it
    };

    const std::string listed = "games >= " + std::to_string(protocol::kGamesToBeListed);
    const std::array checks{
        Check{"kept counts that differ from the results",
              R"(SELECT 1 FROM (SELECT day, mode, hints, folds, players FROM daily_counts
                                UNION ALL SELECT day, mode, hints, folds, -1 FROM daily_results) AS every
                 GROUP BY day, mode, hints, folds HAVING SUM(players) <> 0
                 UNION ALL
                 SELECT 1 FROM (SELECT mode, period, points, players FROM point_counts
                                UNION ALL SELECT mode, period, points, -1 FROM points) AS every
                 GROUP BY mode, period, points HAVING SUM(players) <> 0)"},
        Check{"places in a rating's table that differ from the ratings",
              R"(SELECT 1 FROM (SELECT player, mode, -points AS rating FROM points WHERE period = 'rating'
                                UNION ALL SELECT player, mode, rating FROM ratings WHERE )" +
                  listed + ") AS every GROUP BY player, mode HAVING COUNT(*) <> 2 OR ABS(SUM(rating)) > 0.5"},
        // The bands may have more, from players who have been erased.
        Check{"modes whose players have more rated games than their bands",
              R"(SELECT 1 FROM (SELECT mode, games FROM ratings
                                UNION ALL SELECT mode, -games FROM bands) AS every
                 GROUP BY mode HAVING SUM(games) > 0)"},
        Check{"groups with no members, or too many",
              R"(SELECT 1 FROM player_groups LEFT JOIN members ON group_id = id
                 GROUP BY id HAVING COUNT(player) NOT BETWEEN 1 AND )" +
                  std::to_string(protocol::kMaxMembers)},
        Check{"players in too many groups", "SELECT 1 FROM members GROUP BY player HAVING COUNT(*) > " +
                                                std::to_string(protocol::kMaxGroupsOfPlayer)},
        Check{"groups with too many sets", "SELECT 1 FROM puzzle_sets GROUP BY group_id HAVING COUNT(*) > " +
                                               std::to_string(protocol::kMaxSetsOfGroup)},
        Check{"sets with no puzzles, too many, or a gap",
              R"(SELECT 1 FROM puzzle_sets LEFT JOIN set_puzzles ON set_id = id GROUP BY id
                 HAVING MAX(puzzle) <> COUNT(puzzle) OR COUNT(puzzle) NOT BETWEEN 1 AND )" +
                  std::to_string(protocol::kMaxPuzzlesOfSet)},
        Check{"sets whose giver is no member",
              R"(SELECT 1 FROM puzzle_sets WHERE giver IS NOT NULL AND NOT EXISTS
                     (SELECT 1 FROM members WHERE player = giver AND group_id = puzzle_sets.group_id))"},
        Check{"results in a set from outside its group, or late with no due date",
              R"(SELECT 1 FROM set_results JOIN puzzle_sets ON id = set_id
                 WHERE set_results.group_id <> puzzle_sets.group_id OR (late <> 0 AND due IS NULL))"},
    };
    std::vector<std::string> lines;
    for (const auto& [what, rows] : checks) {
        if (const int cases = database_.run("SELECT COUNT(*) FROM (" + rows + ") AS wrong")[0].count(0);
            cases > 0) {
            lines.push_back(what + ": " + std::to_string(cases));
        }
    }
    return lines;
}

} // namespace orime::server
