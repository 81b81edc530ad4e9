#include "sync/protocol/set_contents.h"

#include <locale>

#include <boost/algorithm/string/case_conv.hpp>
#include <nlohmann/json.hpp>

#include "geometry/input_error.h"
#include "sync/protocol/constants.h"
#include "sync/protocol/crypto.h"
#include "sync/protocol/fields.h"

namespace orime::protocol {
namespace {

using nlohmann::json;

constexpr std::size_t kSetIdBytes = 16;

SetPuzzle setPuzzleOf(const json& object) {
    const bool isNamed = has(object, "name") && !textAt(object, "name").empty();
    return {textAt(object, "code"), isNamed ? nameAt(object, "name") : ""};
}

} // namespace

bool isSetId(std::string_view text) {
    return text.size() == 2 * kSetIdBytes &&
           text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

std::string randomSetId() {
    return toHex(randomBytes(kSetIdBytes));
}

std::string setIdIn(const json& object) {
    std::string id = boost::to_lower_copy(textAt(object, "set"), std::locale::classic());
    if (!isSetId(id)) {
        throw InputError("set must be " + std::to_string(2 * kSetIdBytes) + " hex digits");
    }
    return id;
}

SetContents SetContents::read(const json& object) {
    SetContents set{setIdIn(object), nameAt(object, "name")};
    if (has(object, "due")) {
        try {
            set.due = parseDate(textAt(object, "due"));
        } catch (const InputError&) {
            throw InputError("due must be a date, as YYYY-MM-DD, or null");
        }
    }
    const json& puzzles = arrayAt(object, "puzzles");
    if (puzzles.empty() || std::ssize(puzzles) > kMaxPuzzlesOfSet) {
        throw InputError("a set has from 1 to " + std::to_string(kMaxPuzzlesOfSet) + " puzzles");
    }
    for (const json& puzzle : puzzles) {
        try {
            set.puzzles.push_back(setPuzzleOf(puzzle));
        } catch (const InputError& error) {
            throw InputError("puzzle " + std::to_string(set.puzzles.size() + 1) + ": " + error.what());
        }
    }
    return set;
}

json SetContents::toJson() const {
    json object{{"set", id},
                {"name", name},
                {"due", due ? json(toString(*due)) : json()},
                {"puzzles", json::array()}};
    for (const SetPuzzle& puzzle : puzzles) {
        object["puzzles"].push_back({{"code", puzzle.code}, {"name", puzzle.name}});
    }
    return object;
}

} // namespace orime::protocol
