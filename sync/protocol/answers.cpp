#include "sync/protocol/answers.h"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "generator/modes/registry.h"
#include "geometry/input_error.h"
#include "geometry/notation.h"
#include "sync/protocol/fields.h"

namespace orime::protocol {
namespace {

using nlohmann::json;

std::optional<Mode> findMode(std::string_view name) {
    const auto mode = std::ranges::find(kModes, name, [](Mode known) { return nameOf(known); });
    return mode == kModes.end() ? std::nullopt : std::optional(*mode);
}

std::set<Mode> knownModes(const std::set<std::string>& names) {
    std::set<Mode> modes;
    for (const std::string& name : names) {
        if (const std::optional<Mode> mode = findMode(name)) {
            modes.insert(*mode);
        }
    }
    return modes;
}

std::set<std::string> namesAt(const json& object, const char* field) {
    const json& names = arrayAt(object, field);
    if (!std::ranges::all_of(names, &json::is_string)) {
        throw InputError(std::string(field) + " must hold only strings");
    }
    return names.get<std::set<std::string>>();
}

json toJson(const Hint& hint) {
    if (hint.undos == 0) {
        return {{"fold", toString(hint.fold)}};
    }
    return {{"undo", hint.undos}, {"then", toString(hint.fold)}};
}

Fold legalFoldAt(const json& object, const char* field, const Position& position) {
    const Move move = parseMove(textAt(object, field));
    if (move.kind != Move::Kind::Fold || position.refusal(move.fold)) {
        throw InputError("the hint is no legal fold");
    }
    return move.fold;
}

Hint hintOf(const json& object, const Attempt& attempt) {
    if (!has(object, "undo")) {
        return {0, legalFoldAt(object, "fold", attempt.position())};
    }
    const auto made = static_cast<int>(attempt.folds().size());
    const int count = std::min(countAt(object, "undo"), made);
    return {count, legalFoldAt(object, "then", *attempt.positions()[made - count])};
}

void addPuzzle(json& state, const RankedPuzzle& puzzle) {
    const Attempt attempt = puzzle.attempt();
    state["puzzle"] = puzzle.goal->encode();
    state["puzzle"]["par"] = puzzle.par;
    state["scores"] = puzzle.scores;
    state["folds"] = toString(puzzle.folds);
    state["hints"] = puzzle.hints;
    state["hint"] = puzzle.hint ? toJson(*puzzle.hint) : json();
    state["last"] = puzzle.last ? json::parse(*puzzle.last) : json();
    state["tries"] = puzzle.tries;
    state["solved"] = attempt.solved();
    if (attempt.solved()) {
        state["stars"] = puzzle.score().stars(puzzle.par);
    }
    const Progress progress = attempt.position().progress();
    if (progress.percent) {
        state["percent"] = *progress.percent;
    }
    if (progress.lines) {
        state["lines"] = *progress.lines;
    }
}

RankedPuzzle puzzleOf(const json& state) {
    const json& goal = objectAt(state, "puzzle");
    RankedPuzzle puzzle{decodeGoal(goal), countAt(goal, "par"), flagAt(state, "scores"),
                        parseFolds(textAt(state, "folds")), countAt(state, "hints")};
    if (puzzle.par < 1 || puzzle.par > kMaxSolutionFolds) {
        throw InputError("par is out of range");
    }
    const Attempt attempt = puzzle.attempt();
    if (has(state, "hint")) {
        puzzle.hint = hintOf(objectAt(state, "hint"), attempt);
    }
    if (has(state, "last")) {
        puzzle.last = objectAt(state, "last").dump();
        puzzle.lastFold(); // so that a bad one is refused here
    }
    puzzle.tries = countAt(state, "tries");
    return puzzle;
}

std::map<Mode, ShownRating> ratingsOf(const json& byMode) {
    std::map<Mode, ShownRating> ratings;
    for (const Mode mode : kModes) {
        if (const std::string name(nameOf(mode)); has(byMode, name.c_str())) {
            const json& shown = objectAt(byMode, name.c_str());
            ratings[mode] = {integerAt(shown, "rating"), countAt(shown, "deviation"),
                             countAt(shown, "games")};
        }
    }
    return ratings;
}

/// Nothing if they are written as only a newer version can read, for a mode of its own.
std::optional<Folds> readableFolds(const std::string& text) {
    try {
        return parseFolds(text);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

json toJson(const RunState& state) {
    json object{{"revision", state.revision}, {"points", state.points}, {"puzzle", nullptr}};
    for (const Mode mode : kModes) {
        const auto dealt = state.dealtToday.find(mode);
        object["dealt_today"][std::string(nameOf(mode))] =
            dealt == state.dealtToday.end() ? 0 : dealt->second;
    }
    for (const auto& [mode, shown] : state.ratings) {
        object["ratings"][std::string(nameOf(mode))] = {
            {"rating", shown.rating}, {"deviation", shown.deviation}, {"games", shown.games}};
    }
    if (state.skipped) {
        object["skipped"] = toString(*state.skipped);
    }
    if (state.puzzle) {
        addPuzzle(object, *state.puzzle);
    }
    return object;
}

json toJson(const Problem& problem) {
    return {
        {"status", statusOf(problem.code())}, {"code", nameOf(problem.code())}, {"detail", problem.what()}};
}

} // namespace

ServerInfo ServerInfo::parse(std::string_view body) {
    const json object = parseObject(body);
    return {textAt(object, "name"), knownModes(namesAt(object, "modes")), namesAt(object, "features"),
            has(object, "needs_join_code") && flagAt(object, "needs_join_code")};
}

std::string ServerInfo::encode() const {
    json object{
        {"name", name}, {"modes", json::array()}, {"features", features}, {"needs_join_code", needsJoinCode}};
    for (const Mode mode : modes) {
        object["modes"].push_back(nameOf(mode));
    }
    return object.dump();
}

Session Session::parse(std::string_view body) {
    const json object = parseObject(body);
    return {textAt(object, "player"), textAt(object, "alias")};
}

std::string Session::encode() const {
    return json{{"player", player}, {"alias", alias}}.dump();
}

Standing Standing::parse(std::string_view body) {
    const json object = parseObject(body);
    return {{countAt(object, "folds"), countAt(object, "hints")},
            countAt(object, "stars"),
            countAt(object, "rank"),
            countAt(object, "players")};
}

std::string Standing::encode() const {
    const json object{{"stars", stars},
                      {"folds", score.folds},
                      {"hints", score.hints},
                      {"rank", rank},
                      {"players", players}};
    return object.dump();
}

std::optional<LastFoldHint> RankedPuzzle::lastFold() const {
    return last ? std::optional(decodeLastFold(goal->mode(), json::parse(*last))) : std::nullopt;
}

Attempt RankedPuzzle::attempt() const {
    return Attempt::replay(goal, logOf(folds), hints);
}

RunState RunState::parse(std::string_view body) {
    const json whole = parseObject(body);
    const json& object = has(whole, "state") ? objectAt(whole, "state") : whole;
    RunState state{largeCountAt(object, "revision"), countAt(object, "points")};
    const json& dealt = objectAt(object, "dealt_today");
    for (const Mode mode : kModes) {
        if (const std::string name(nameOf(mode)); has(dealt, name.c_str())) {
            state.dealtToday[mode] = countAt(dealt, name.c_str());
        }
    }
    if (has(object, "ratings")) {
        state.ratings = ratingsOf(objectAt(object, "ratings"));
    }
    if (has(object, "skipped")) {
        state.skipped = readableFolds(textAt(object, "skipped"));
    }
    if (has(object, "puzzle")) {
        state.needsUpdate = !findMode(textAt(objectAt(object, "puzzle"), "mode"));
        if (!state.needsUpdate) {
            state.puzzle = puzzleOf(object);
        }
    }
    return state;
}

std::string RunState::encode() const {
    return toJson(*this).dump();
}

std::string RunState::encodeAsConflict() const {
    json object = toJson(Problem(Code::StaleRevision, "the run is at another revision; adopt its state"));
    object["state"] = toJson(*this);
    return object.dump();
}

std::string encode(const Problem& problem) {
    // A detail may quote input, cut in the middle of a character.
    return toJson(problem).dump(-1, ' ', false, json::error_handler_t::replace);
}

std::optional<Problem> findProblem(std::string_view body) {
    try {
        const json object = parseObject(body);
        const std::optional<Code> code = findCode(countAt(object, "status"), textAt(object, "code"));
        return code ? std::optional(Problem(*code, textAt(object, "detail"))) : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace orime::protocol
