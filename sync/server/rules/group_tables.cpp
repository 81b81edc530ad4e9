#include "sync/server/rules/group_tables.h"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>
#include <vector>

#include "sync/protocol/days.h"
#include "sync/server/rules/groups.h"
#include "sync/server/rules/names.h"

namespace orime::server {
namespace {

using protocol::GroupDay;
using protocol::GroupWeek;

struct MemberPlay {
    Member member;
    std::vector<MemberResult> results;
};

/// Every member by nickname, with their results from the first date to the last.
std::vector<MemberPlay> playIn(Store& store, const Player& viewer, const std::string& group, Date first,
                               Date last) {
    std::multimap<std::string, Member> byNickname;
    std::map<std::string, std::vector<MemberResult>> byPlayer;
    store.read([&] {
        for (const Member& member : membersSeenBy(store, viewer, group)) {
            byNickname.emplace(foldedName(member.nickname), member);
        }
        if (byNickname.empty()) {
            throw unknownGroup();
        }
        for (const MemberResult& result : store.resultsOfMembers(group, first, last)) {
            byPlayer[result.player].push_back(result);
        }
    });
    std::vector<MemberPlay> play;
    for (const auto& [nickname, member] : byNickname) {
        play.push_back({member, std::move(byPlayer[member.player])});
    }
    return play;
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
    GroupDay day;
    for (const auto& [member, results] : playIn(store, viewer, group, date, date)) {
        GroupDay::Member entry{member.nickname, member.player == viewer.id};
        if (const auto won = std::ranges::find(results, mode, &MemberResult::mode); won != results.end()) {
            entry.win =
                GroupDay::Win{.stars = won->score.stars(par), .score = won->score, .tries = won->tries};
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

} // namespace orime::server
