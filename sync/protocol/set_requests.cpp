#include "sync/protocol/set_requests.h"

#include <nlohmann/json.hpp>

#include "sync/protocol/constants.h"
#include "sync/protocol/fields.h"

namespace orime::protocol {

using nlohmann::json;

GiveSetRequest GiveSetRequest::parse(std::string_view body) {
    const json object = parseObject(body);
    return {textAt(object, "player"), textAt(object, "group"), SetContents::read(object)};
}

std::string GiveSetRequest::encode() const {
    json object = contents.toJson();
    object.update({{"player", player}, {"group", group}});
    return object.dump();
}

SetLogRequest SetLogRequest::parse(std::string_view body) {
    const json object = parseObject(body);
    return {textAt(object, "player"), setIdIn(object), countAt(object, "puzzle"), movesAt(object, "moves")};
}

std::string SetLogRequest::encode() const {
    return json{{"player", player}, {"set", set}, {"puzzle", puzzle}, {"moves", textsOf(moves)}}.dump();
}

EraseSetRequest EraseSetRequest::parse(std::string_view body) {
    const json object = parseObject(body);
    return {textAt(object, "player"), setIdIn(object)};
}

std::string EraseSetRequest::encode() const {
    return json{{"player", player}, {"set", set}}.dump();
}

std::string setListPath(const std::string& group) {
    return std::string(kGroupTablesPath).append(group).append("/sets");
}

std::string setTablePath(const std::string& group, const std::string& set) {
    return setListPath(group).append("/").append(set);
}

std::string setMovesPath(const std::string& group, const std::string& set, int puzzle) {
    return setTablePath(group, set).append("/").append(std::to_string(puzzle));
}

} // namespace orime::protocol
