#include "sync/protocol/requests.h"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "game/tries.h"
#include "generator/modes/registry.h"
#include "geometry/input_error.h"
#include "sync/protocol/constants.h"
#include "sync/protocol/crypto.h"
#include "sync/protocol/fields.h"

namespace orime::protocol {
namespace {

using nlohmann::json;

constexpr std::string_view kNext = "next";

} // namespace

JoinRequest JoinRequest::parse(std::string_view body) {
    const json object = parseObject(body);
    JoinRequest request{textAt(object, "public_key")};
    if (!isPublicKey(request.publicKey)) {
        throw InputError("public_key must be 32 bytes in base64");
    }
    if (has(object, "player")) {
        request.player = textAt(object, "player");
    }
    if (has(object, "join_code")) {
        request.joinCode = textAt(object, "join_code");
    }
    return request;
}

std::string JoinRequest::encode() const {
    json object{{"public_key", publicKey}};
    if (player) {
        object["player"] = *player;
    }
    if (joinCode) {
        object["join_code"] = *joinCode;
    }
    return object.dump();
}

LogRequest LogRequest::parse(std::string_view body) {
    const json object = parseObject(body);
    return {textAt(object, "player"), parseDate(textAt(object, "date")), parseMode(textAt(object, "mode")),
            movesAt(object, "moves")};
}

std::string LogRequest::encode() const {
    return json{
        {"player", player}, {"date", toString(date)}, {"mode", nameOf(mode)}, {"moves", textsOf(moves)}}
        .dump();
}

RunRequest RunRequest::parse(std::string_view body) {
    const json object = parseObject(body);
    const std::string& text = textAt(object, "move");

    return {textAt(object, "player"), largeCountAt(object, "revision"),
            text == kNext ? RunMove(Next{parseMode(textAt(object, "mode"))}) : RunMove(parseMove(text))};
}

std::string RunRequest::encode() const {
    json object{{"player", player}, {"revision", revision}};
    if (const auto* next = std::get_if<Next>(&move)) {
        object["move"] = kNext;
        object["mode"] = nameOf(next->mode);
    } else {
        object["move"] = toString(std::get<Move>(move));
    }
    return object.dump();
}

ForgetRequest ForgetRequest::parse(std::string_view body) {
    return {textAt(parseObject(body), "player")};
}

std::string ForgetRequest::encode() const {
    return json{{"player", player}}.dump();
}

Moves withinLimit(const Moves& log) {
    if (log.size() <= kMaxLogMoves) {
        return log;
    }
    Moves kept = logOf(foldsThatStayed(log));
    const auto hints = static_cast<std::size_t>(std::ranges::count(log, Move::hint()));
    kept.insert(kept.begin(), std::min(hints, kMaxLogMoves - kept.size()), Move::hint());
    return kept;
}

} // namespace orime::protocol
