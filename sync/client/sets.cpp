#include "sync/client/sets.h"

#include <algorithm>
#include <utility>

#include "sync/protocol/constants.h"
#include "sync/protocol/set_requests.h"

namespace orime::client {

Sets::Sets(Link& link, Groups& groups) : link_(link), groups_(groups) {
    for (const protocol::Group& group : groups.list()) {
        lists_[group.id] = groups.copies().setsOf(group.id);
    }
    gather();
    connect(&groups, &Groups::changed, this, &Sets::gather);
}

const GroupSet* Sets::find(const std::string& id) const {
    const auto found =
        std::ranges::find_if(sets_, [&](const GroupSet& set) { return set.contents.id == id; });
    return found != sets_.end() ? &*found : nullptr;
}

void Sets::refresh(QObject* context, const Done& done) {
    groups_.refresh(context, [=, this](const QString& trouble) {
        trouble.isEmpty() ? fetchEach(groups_.list(), context, done) : done(trouble);
    });
}

void Sets::fetch(const std::string& group, QObject* context, const Done& done) {
    link_.send(protocol::setListPath(group), {}, context,
               [=, this, asked = ++listsAsked_](const Answer& answer) {
                   const auto fresh = answer.read<protocol::SetList>();
                   if (fresh && groups_.find(group) != nullptr && asked > listShown_[group]) {
                       listShown_[group] = asked;
                       if (std::exchange(lists_[group], *fresh).sets != fresh->sets) {
                           groups_.copies().keepSets(group, *fresh);
                           gather();
                       }
                   }
                   done(fresh ? QString() : answer.reason());
               });
}

void Sets::give(const std::string& group, const protocol::SetContents& contents, QObject* context,
                const Done& done) {
    const protocol::GiveSetRequest request{link_.membership().session.player, group, contents};
    link_.send(protocol::kSetsPath, request.encode(), context, [=, this](const Answer& answer) {
        answer.read<protocol::SetGiven>() ? fetch(group, context, done) : done(answer.reason());
    });
}

void Sets::erase(const GroupSet& set, QObject* context, const Done& done) {
    const protocol::EraseSetRequest request{link_.membership().session.player, set.contents.id};
    link_.send(protocol::kEraseSetPath, request.encode(), context,
               [=, this, group = set.group](const Answer& answer) {
                   if (answer.isNoContent()) {
                       groups_.copies().tablesOf(group).erase();
                       fetch(group, context, done);
                   } else {
                       done(answer.reason());
                   }
               });
}

void Sets::fetchMoves(const GroupSet& set, int puzzle, QObject* context, const OnMoves& done) {
    link_.send(protocol::setMovesPath(set.group, set.contents.id, puzzle), {}, context,
               [done](const Answer& answer) {
                   const auto logs = answer.read<protocol::SetMoves>();
                   done(logs.value_or(protocol::SetMoves()), logs ? QString() : answer.reason());
               });
}

void Sets::fetchEach(std::vector<protocol::Group> groups, QObject* context, const Done& done) {
    if (groups.empty()) {
        done({});
        return;
    }
    const std::string group = groups.back().id;
    groups.pop_back();
    fetch(group, context, [=, this](const QString& trouble) {
        trouble.isEmpty() ? fetchEach(groups, context, done) : done(trouble);
    });
}

void Sets::gather() {
    std::erase_if(lists_, [this](const auto& list) { return groups_.find(list.first) == nullptr; });
    std::vector<GroupSet> sets;
    for (const protocol::Group& group : groups_.list()) {
        for (const protocol::ListedSet& set : lists_[group.id].sets) {
            sets.push_back({set, group.id, group.name});
        }
    }
    if (sets != sets_) {
        sets_ = std::move(sets);
        emit changed();
    }
}

} // namespace orime::client
