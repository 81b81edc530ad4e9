#include "sync/protocol/group_requests.h"

#include <algorithm>
#include <locale>

#include <nlohmann/json.hpp>

#include "generator/modes/registry.h"
#include "sync/protocol/constants.h"
#include "sync/protocol/fields.h"

namespace orime::protocol {

using nlohmann::json;

MakeGroupRequest MakeGroupRequest::parse(std::string_view body) {
    const json object = parseObject(body);
    return {textAt(object, "player"), nameAt(object, "name"), nameAt(object, "nickname")};
}

std::string MakeGroupRequest::encode() const {
    return json{{"player", player}, {"name", name}, {"nickname", nickname}}.dump();
}

JoinGroupRequest JoinGroupRequest::parse(std::string_view body) {
    const json object = parseObject(body);
    return {textAt(object, "player"), GroupCode::parse(textAt(object, "code")), nameAt(object, "nickname")};
}

std::string JoinGroupRequest::encode() const {
    return json{{"player", player}, {"code", code.text()}, {"nickname", nickname}}.dump();
}

LeaveGroupRequest LeaveGroupRequest::parse(std::string_view body) {
    const json object = parseObject(body);
    return {textAt(object, "player"), textAt(object, "group")};
}

std::string LeaveGroupRequest::encode() const {
    return json{{"player", player}, {"group", group}}.dump();
}

RemoveMemberRequest RemoveMemberRequest::parse(std::string_view body) {
    const json object = parseObject(body);
    return {textAt(object, "player"), textAt(object, "group"), nameAt(object, "nickname")};
}

std::string RemoveMemberRequest::encode() const {
    return json{{"player", player}, {"group", group}, {"nickname", nickname}}.dump();
}

ChangeGroupRequest ChangeGroupRequest::parse(std::string_view body) {
    const json object = parseObject(body);
    ChangeGroupRequest request{textAt(object, "player"), textAt(object, "group")};
    if (has(object, "name")) {
        request.name = nameAt(object, "name");
    }
    if (has(object, "open")) {
        request.isOpen = flagAt(object, "open");
    }
    if (has(object, "owner")) {
        request.owner = nameAt(object, "owner");
    }
    return request;
}

std::string ChangeGroupRequest::encode() const {
    json object{{"player", player}, {"group", group}};
    if (name) {
        object["name"] = *name;
    }
    if (isOpen) {
        object["open"] = *isOpen;
    }
    if (owner) {
        object["owner"] = *owner;
    }
    return object.dump();
}

RenameMemberRequest RenameMemberRequest::parse(std::string_view body) {
    const json object = parseObject(body);
    return {textAt(object, "player"), textAt(object, "group"), nameAt(object, "nickname"),
            nameAt(object, "to")};
}

std::string RenameMemberRequest::encode() const {
    return json{{"player", player}, {"group", group}, {"nickname", nickname}, {"to", to}}.dump();
}

bool isGroupId(std::string_view text) {
    constexpr std::size_t kLongest = 64;
    return !text.empty() && text.size() <= kLongest && std::ranges::all_of(text, [](char character) {
        return character == '-' || std::isalnum(character, std::locale::classic());
    });
}

std::string groupDayPath(const std::string& group, Date date, Mode mode) {
    return std::string(kGroupTablesPath)
        .append(group + "/daily/" + toString(date) + "/")
        .append(nameOf(mode));
}

std::string groupWeekPath(const std::string& group, Date date) {
    return std::string(kGroupTablesPath).append(group + "/week?date=" + toString(date));
}

} // namespace orime::protocol
