#include "sync/protocol/set_answers.h"

#include <nlohmann/json.hpp>

#include "geometry/input_error.h"
#include "sync/protocol/constants.h"
#include "sync/protocol/fields.h"

namespace orime::protocol {
namespace {

using nlohmann::json;

/// No log gives a larger count, and so no sum of them overflows.
int countOfMovesAt(const json& object, const char* name) {
    const int count = countAt(object, name);
    if (count > static_cast<int>(kMaxLogMoves)) {
        throw InputError(std::string(name) + " is more than a log can hold");
    }
    return count;
}

SetResult setResultOf(const json& object) {
    return {flagAt(object, "solved"),
            {countOfMovesAt(object, "folds"), countOfMovesAt(object, "hints")},
            countOfMovesAt(object, "tries"),
            flagAt(object, "late")};
}

const json& boundedArrayAt(const json& object, const char* name, int most) {
    const json& array = arrayAt(object, name);
    if (std::ssize(array) > most) {
        throw InputError(std::string(name) + " must hold " + std::to_string(most) + " at most");
    }
    return array;
}

/// Written as text, since a table has up to 10,000, and a JSON object for each would take most of its time.
void appendResult(std::string& text, const SetResult& result) {
    text.append(R"({"solved":)").append(result.isSolved ? "true" : "false");
    text.append(R"(,"folds":)").append(std::to_string(result.score.folds));
    text.append(R"(,"hints":)").append(std::to_string(result.score.hints));
    text.append(R"(,"tries":)").append(std::to_string(result.tries));
    text.append(R"(,"late":)").append(result.isLate ? "true}" : "false}");
}

void appendMember(std::string& text, const SetTable::Member& member) {
    text.append(R"({"nickname":)").append(json(member.nickname).dump());
    text.append(R"(,"you":)").append(member.isYou ? "true" : "false");
    text.append(R"(,"rank":)").append(std::to_string(member.rank));
    text.append(R"(,"results":[)");
    for (const std::optional<SetResult>& result : member.results) {
        text.append(text.ends_with('[') ? "" : ",");
        if (result) {
            appendResult(text, *result);
        } else {
            text.append("null");
        }
    }
    text.append("]}");
}

} // namespace

SetGiven SetGiven::parse(std::string_view body) {
    return {setIdIn(parseObject(body))};
}

std::string SetGiven::encode() const {
    return json{{"set", set}}.dump();
}

SetList SetList::parse(std::string_view body) {
    const json object = parseObject(body);
    SetList list;
    for (const json& set : boundedArrayAt(object, "sets", kMaxSetsOfGroup)) {
        list.sets.push_back({SetContents::read(set),
                             has(set, "by") ? std::optional(nameAt(set, "by")) : std::nullopt,
                             flagAt(set, "yours")});
    }
    return list;
}

std::string SetList::encode() const {
    json list = json::array();
    for (const ListedSet& set : sets) {
        list.emplace_back(set.contents.toJson())
            .update({{"by", set.giver ? json(*set.giver) : json()}, {"yours", set.isYours}});
    }
    return json{{"sets", std::move(list)}}.dump();
}

SetResult SetResult::parse(std::string_view body) {
    return setResultOf(parseObject(body));
}

std::string SetResult::encode() const {
    std::string text;
    appendResult(text, *this);
    return text;
}

SetTotals SetTable::Member::totals() const {
    SetTotals sum;
    for (const std::optional<SetResult>& result : results) {
        if (result && result->isSolved) {
            ++sum.wins;
            sum.hints += result->score.hints;
            sum.folds += result->score.folds;
            sum.tries += result->tries;
        }
    }
    return sum;
}

SetTable SetTable::parse(std::string_view body) {
    const json object = parseObject(body);
    SetTable table;
    for (const json& entry : boundedArrayAt(object, "entries", kMaxMembers)) {
        Member member{nameAt(entry, "nickname"), flagAt(entry, "you"), countAt(entry, "rank")};
        for (const json& result : boundedArrayAt(entry, "results", kMaxPuzzlesOfSet)) {
            member.results.push_back(result.is_null() ? std::nullopt : std::optional(setResultOf(result)));
        }
        table.entries.push_back(std::move(member));
    }
    return table;
}

std::string SetTable::encode() const {
    std::string text = R"({"entries":[)";
    for (const Member& member : entries) {
        text.append(text.ends_with('[') ? "" : ",");
        appendMember(text, member);
    }
    return text.append("]}");
}

SetMoves SetMoves::parse(std::string_view body) {
    const json object = parseObject(body);
    SetMoves logs;
    for (const json& entry : boundedArrayAt(object, "entries", kMaxMembers)) {
        logs.entries.push_back({nameAt(entry, "nickname"), movesAt(entry, "moves")});
    }
    return logs;
}

std::string SetMoves::encode() const {
    json list = json::array();
    for (const Member& member : entries) {
        list.push_back({{"nickname", member.nickname}, {"moves", textsOf(member.moves)}});
    }
    return json{{"entries", std::move(list)}}.dump();
}

} // namespace orime::protocol
