#include "sync/server/rules/group_tables.h"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>
#include <vector>

#include "geometry/input_error.h"
#include "sync/protocol/days.h"
#include "sync/protocol/requests.h"
#include "sync/protocol/set_requests.h"
#include "sync/server/rules/groups.h"
#include "sync/server/rules/names.h"

namespace orime::server {
namespace {

using protocol::GroupDay;
using protocol::GroupWeek;
using protocol::SetTable;

struct MemberPlay {
    Member member;
    std::vector<MemberResult> results;
};

/// Throws Problem unless the viewer is one of them.
std::vector<Member> membersByNickname(Store& store, const Player& viewer, const std::string& group) {
    std::multimap<std::string, Member> byNickname;
    for (const Member& member : membersSeenBy(store, viewer, group)) {
        byNickname.emplace(foldedName(member.nickname), member);
    }
    if (byNickname.empty()) {
        throw unknownGroup();
    }
    std::vector<Member> members;
    for (const auto& [nickname, member] : byNickname) {
        members.push_back(member);
    }
    return members;
}

/// Every member by nickname, with their results from the first date to the last.
std::vector<MemberPlay> playIn(Store& store, const Player& viewer, const std::string& group, Date first,
                               Date last) {
    std::vector<Member> members;
    std::map<std::string, std::vector<MemberResult>> byPlayer;
    store.read([&] {
        members = membersByNickname(store, viewer, group);
        for (const MemberResult& result : store.resultsOfMembers(group, first, last)) {
            byPlayer[result.player].push_back(result);
        }
    });
    std::vector<MemberPlay> play;
    play.reserve(members.size());
    for (const Member& member : members) {
        play.push_back({member, std::move(byPlayer[member.player])});
    }
    return play;
}

/// None if the player has no log. Nor if it is damaged, which is for `audit` to report, and must not cost the
/// group its table.
template <typename Request>
Moves movesOf(const LogBodies& logs, const std::string& player) {
    try {
        return logs.contains(player) ? Request::parse(logs.at(player)).moves : Moves();
    } catch (const InputError&) {
        return {};
    }
}

SetRecord setIn(Store& store, const std::string& group, const std::string& id) {
    const std::optional<SetRecord> set = protocol::isSetId(id) ? store.setWithId(id) : std::nullopt;
    if (!set || set->group != group) {
        throw unknownGroup();
    }
    return *set;
}

/// Sorts the entries by their keys, the least first, and tells each its rank.
template <typename Entry, typename KeyOf, typename SetRank>
void rankBy(std::vector<Entry>& entries, KeyOf keyOf, SetRank setRank) {
    std::ranges::stable_sort(entries, {}, keyOf);
    for (Entry& entry : entries) {
        const auto firstEqual = std::ranges::lower_bound(entries, keyOf(entry), {}, keyOf);
        setRank(entry, static_cast<int>(firstEqual - entries.begin()) + 1);
    }
}

} // namespace

GroupDay groupDay(Store& store, const Player& viewer, const std::string& group, Date date, Mode mode) {
    const int par = dailyPuzzle(date, mode).par.value();
    std::vector<MemberPlay> play;
    LogBodies logs;
    store.read([&] {
        play = playIn(store, viewer, group, date, date);
        if (store.dailyScore(viewer, date, mode)) {
            logs = store.dailyLogsOfMembers(group, date, mode);
        }
    });
    GroupDay day;
    for (const auto& [member, results] : play) {
        GroupDay::Member entry{member.nickname, member.player == viewer.id};
        if (const auto won = std::ranges::find(results, mode, &MemberResult::mode); won != results.end()) {
            entry.win =
                GroupDay::Win{.stars = won->score.stars(par), .score = won->score, .tries = won->tries};
            entry.moves = movesOf<protocol::LogRequest>(logs, member.player);
        }
        day.entries.push_back(std::move(entry));
    }
    rankBy(
        day.entries,
        [](const GroupDay::Member& entry) {
            const GroupDay::Win win = entry.win.value_or(GroupDay::Win());
            return std::tuple(!entry.win, win.score.hints, win.score.folds, win.tries);
        },
        [](GroupDay::Member& entry, int rank) {
            if (entry.win) {
                entry.win->rank = rank;
            }
        });
    return day;
}

GroupWeek groupWeek(Store& store, const Player& viewer, const std::string& group, Date date) {
    const Date monday = protocol::weekOf(date);
    std::map<std::pair<Date, Mode>, int> pars;
    GroupWeek week;
    for (const auto& [member, results] :
         playIn(store, viewer, group, monday, monday + std::chrono::days(6))) {
        GroupWeek::Member entry{member.nickname, member.player == viewer.id};
        for (const MemberResult& result : results) {
            const auto [known, isNew] = pars.try_emplace({result.date, result.mode});
            if (isNew) {
                known->second = dailyPuzzle(result.date, result.mode).par.value();
            }
            const int stars = result.score.stars(known->second);
            entry.days.at((result.date - monday).count()) += stars;
            entry.stars += stars;
        }
        week.entries.push_back(std::move(entry));
    }
    rankBy(
        week.entries, [](const GroupWeek::Member& entry) { return -entry.stars; },
        [](GroupWeek::Member& entry, int rank) { entry.rank = rank; });
    return week;
}

protocol::SetList setListOf(Store& store, const Player& viewer, const std::string& group) {
    protocol::SetList list;
    store.read([&] {
        if (membersSeenBy(store, viewer, group).empty()) {
            throw unknownGroup();
        }
        list.sets = store.setsOf(group, viewer);
    });
    return list;
}

SetTable setTable(Store& store, const Player& viewer, const std::string& group, const std::string& id) {
    SetTable table;
    store.read([&] {
        const std::vector<Member> members = membersByNickname(store, viewer, group);
        const SetRecord set = setIn(store, group, id);
        auto results = store.resultsIn(set);
        for (const Member& member : members) {
            table.entries.push_back(
                {member.nickname, member.player == viewer.id, 0, std::move(results[member.player])});
            table.entries.back().results.resize(set.puzzles);
        }
    });
    rankBy(
        table.entries,
        [](const SetTable::Member& entry) {
            const protocol::SetTotals totals = entry.totals();
            return std::tuple(-totals.wins, totals.hints, totals.folds, totals.tries);
        },
        [](SetTable::Member& entry, int rank) { entry.rank = rank; });
    return table;
}

protocol::SetMoves setMoves(Store& store, const Player& viewer, const std::string& group,
                            const std::string& id, int puzzle) {
    std::vector<Member> members;
    LogBodies logs;
    store.read([&] {
        members = membersByNickname(store, viewer, group);
        const SetRecord set = setIn(store, group, id);
        if (puzzle < 1 || puzzle > set.puzzles) {
            throw protocol::Problem(protocol::Code::NotFound, "the set has no such puzzle");
        }
        if (set.giver != viewer.id &&
            !store.setResult(viewer, id, puzzle).value_or(protocol::SetResult()).isSolved) {
            throw protocol::Problem(protocol::Code::NotWonYet,
                                    "others' moves show once the player has won the puzzle");
        }
        logs = store.logsAt(id, puzzle);
    });
    protocol::SetMoves moves;
    for (const Member& member : members) {
        if (logs.contains(member.player)) {
            moves.entries.push_back({member.nickname, movesOf<protocol::SetLogRequest>(logs, member.player)});
        }
    }
    return moves;
}

} // namespace orime::server
