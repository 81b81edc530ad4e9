#include "tests/sync/support/wire_player.h"

#include <deque>

#include "generator/formats/share_code.h"
#include "generator/modes/registry.h"
#include "geometry/notation.h"
#include "sync/protocol/set_contents.h"

namespace orime::test {

using nlohmann::json;

std::string joinRequest(const protocol::SigningKey& key, json fields, Headers headers) {
    fields["public_key"] = key.publicKey();
    const std::string body = fields.dump();
    headers["Orime-Signature"] = key.sign("/v1/sessions", body);
    return requestOf("/v1/sessions", body, headers);
}

std::string WirePlayer::signedRequest(const std::string& path, const std::string& body) const {
    return requestOf(path, body, {{"Cookie", cookie}, {"Orime-Signature", key.sign(path, body)}});
}

std::string WirePlayer::bodyOf(json fields) const {
    fields.emplace("player", id);
    return fields.dump();
}

Http WirePlayer::post(const std::string& path, const json& fields) {
    return wire.exchange(signedRequest(path, bodyOf(fields)));
}

Http WirePlayer::get(const std::string& target) {
    return wire.exchange(requestOf(target, {}, {{"Cookie", "theme=dark; " + cookie}}));
}

Http WirePlayer::openSession(json fields) {
    Http answer = wire.exchange(joinRequest(key, std::move(fields), {{"Cookie", cookie}}));
    if (const auto set = answer.headers.find("set-cookie"); set != answer.headers.end()) {
        cookie = set->second.substr(0, set->second.find(';'));
    }
    return answer;
}

json WirePlayer::textsOf(const Moves& moves) {
    json texts = json::array();
    for (const Move move : moves) {
        texts.push_back(toString(move));
    }
    return texts;
}

json WirePlayer::logOf(Date date, Mode mode, const Moves& moves) {
    return {{"date", toString(date)}, {"mode", nameOf(mode)}, {"moves", textsOf(moves)}};
}

json WirePlayer::setOf(const std::string& group, const std::vector<Puzzle>& puzzles) {
    json set{{"set", protocol::randomSetId()}, {"group", group}, {"name", "Homework"}, {"due", nullptr}};
    for (const Puzzle& puzzle : puzzles) {
        set["puzzles"].push_back({{"code", shareCodeOf(puzzle)}, {"name", puzzle.name}});
    }
    return set;
}

Http WirePlayer::play(const std::string& move, Mode mode) {
    Http answer = post("/v1/run", {{"revision", state["revision"]}, {"move", move}, {"mode", nameOf(mode)}});
    if (answer.status == 200) {
        state = answer.json();
    }
    return answer;
}

std::map<std::string, int> WirePlayer::postFifty(const ServerProcess& server, const std::string& path,
                                                 const json& fields) const {
    return sendTogether(server, std::vector(50, signedRequest(path, bodyOf(fields))));
}

Folds WirePlayer::solution() const {
    return solutionOf(decodeGoal(state.at("puzzle")));
}

void WirePlayer::winRanked() {
    for (const Fold fold : solution()) {
        play(toString(fold));
    }
}

std::map<std::string, int> sendTogether(const ServerProcess& server,
                                        const std::vector<std::string>& requests) {
    std::deque<Wire> wires;
    for (const std::string& request : requests) {
        wires.emplace_back(server).send(request.substr(0, request.size() - 1));
    }
    for (std::size_t index = 0; index < requests.size(); ++index) {
        wires[index].send({requests[index].back()});
    }
    std::map<std::string, int> verdicts;
    for (Wire& wire : wires) {
        ++verdicts[wire.receive().verdict()];
    }
    return verdicts;
}

} // namespace orime::test
