#include "sync/protocol/group_answers.h"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "geometry/input_error.h"
#include "sync/protocol/fields.h"
#include "sync/protocol/group_requests.h"

namespace orime::protocol {
namespace {

using nlohmann::json;

std::string groupIdIn(const json& object) {
    const std::string& id = textAt(object, "group");
    if (!isGroupId(id)) {
        throw InputError("group must be an id");
    }
    return id;
}

GroupCode groupCodeIn(const json& object) {
    return GroupCode::parse(textAt(object, "code"));
}

bool isYouIn(const json& entry) {
    return has(entry, "you") && flagAt(entry, "you");
}

std::array<int, 7> daysIn(const json& entry) {
    const json& days = arrayAt(entry, "days");
    constexpr unsigned kMostInADay = 1000;
    const auto isStars = [](const json& day) {
        return day.is_number_unsigned() && day.get<double>() <= kMostInADay;
    };
    if (days.size() != 7 || !std::ranges::all_of(days, isStars)) {
        throw InputError("days must be the stars of seven days");
    }
    return days.get<std::array<int, 7>>();
}

} // namespace

GroupMade GroupMade::parse(std::string_view body) {
    const json object = parseObject(body);
    return {groupIdIn(object), groupCodeIn(object)};
}

std::string GroupMade::encode() const {
    return json{{"group", group}, {"code", code.text()}}.dump();
}

GroupJoined GroupJoined::parse(std::string_view body) {
    const json object = parseObject(body);
    return {groupIdIn(object), nameAt(object, "name")};
}

std::string GroupJoined::encode() const {
    return json{{"group", group}, {"name", name}}.dump();
}

MemberRemoved MemberRemoved::parse(std::string_view body) {
    return {groupCodeIn(parseObject(body))};
}

std::string MemberRemoved::encode() const {
    return json{{"code", code.text()}}.dump();
}

GroupList GroupList::parse(std::string_view body) {
    const json object = parseObject(body);
    GroupList list;
    for (const json& group : arrayAt(object, "groups")) {
        const Group read{groupIdIn(group),
                         nameAt(group, "name"),
                         nameAt(group, "nickname"),
                         flagAt(group, "owner"),
                         countAt(group, "members"),
                         groupCodeIn(group),
                         !has(group, "open") || flagAt(group, "open")};
        list.groups.push_back(read);
    }
    if (has(object, "removed")) {
        for (const json& group : arrayAt(object, "removed")) {
            list.removedFrom.push_back(groupIdIn(group));
        }
    }
    return list;
}

std::string GroupList::encode() const {
    json list = json::array();
    for (const Group& group : groups) {
        list.push_back({{"group", group.id},
                        {"name", group.name},
                        {"nickname", group.nickname},
                        {"owner", group.isOwner},
                        {"members", group.members},
                        {"code", group.code.text()},
                        {"open", group.isOpen}});
    }
    json removed = json::array();
    for (const std::string& group : removedFrom) {
        removed.push_back({{"group", group}});
    }
    return json{{"groups", list}, {"removed", removed}}.dump();
}

GroupDay GroupDay::parse(std::string_view body) {
    const json object = parseObject(body);
    GroupDay day;
    for (const json& entry : arrayAt(object, "entries")) {
        Member member{nameAt(entry, "nickname"), isYouIn(entry)};
        if (has(entry, "rank")) {
            member.win = Win{countAt(entry, "rank"),
                             std::min(countAt(entry, "stars"), kMaxStars),
                             {countAt(entry, "folds"), countAt(entry, "hints")},
                             countAt(entry, "tries")};
        }
        if (has(entry, "moves")) {
            member.moves = movesAt(entry, "moves");
        }
        day.entries.push_back(std::move(member));
    }
    return day;
}

std::string GroupDay::encode() const {
    json list = json::array();
    for (const auto& [nickname, isYou, win, moves] : entries) {
        json& entry = list.emplace_back(json{{"nickname", nickname}, {"you", isYou}});
        if (win) {
            entry.update({{"rank", win->rank},
                          {"stars", win->stars},
                          {"folds", win->score.folds},
                          {"hints", win->score.hints},
                          {"tries", win->tries}});
        }
        if (!moves.empty()) {
            entry["moves"] = textsOf(moves);
        }
    }
    return json{{"entries", std::move(list)}}.dump();
}

GroupWeek GroupWeek::parse(std::string_view body) {
    const json object = parseObject(body);
    GroupWeek week;
    for (const json& entry : arrayAt(object, "entries")) {
        week.entries.push_back({nameAt(entry, "nickname"), isYouIn(entry), countAt(entry, "rank"),
                                countAt(entry, "stars"), daysIn(entry)});
    }
    return week;
}

std::string GroupWeek::encode() const {
    json list = json::array();
    for (const Member& member : entries) {
        list.push_back({{"nickname", member.nickname},
                        {"you", member.isYou},
                        {"rank", member.rank},
                        {"stars", member.stars},
                        {"days", member.days}});
    }
    return json{{"entries", std::move(list)}}.dump();
}

} // namespace orime::protocol
