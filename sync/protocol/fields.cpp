#include "sync/protocol/fields.h"

#include <cmath>
#include <limits>
#include <tuple>

#include <nlohmann/json.hpp>

#include "sync/protocol/constants.h"
#include "sync/protocol/names.h"
#include "sync/protocol/problem.h"

namespace orime::protocol {
namespace {

using nlohmann::json;

/// A pass of its own that keeps nothing: with a callback, the parser takes quadratic time over objects that
/// it keeps.
void checkDepth(std::string_view text) {
    const auto measure = [](int depth, json::parse_event_t event, const json&) {
        const bool opens =
            event == json::parse_event_t::object_start || event == json::parse_event_t::array_start;
        if (opens && depth >= kMaxJsonDepth) {
            throw Problem(Code::TooDeep, "JSON may nest " + std::to_string(kMaxJsonDepth) + " deep at most");
        }
        return false;
    };
    std::ignore = json::parse(text, measure, /*allow_exceptions=*/false);
}

Problem mustBe(const char* name, const std::string& kind) {
    return {Code::Malformed, std::string(name) + " must be " + kind};
}

const json& fieldAt(const json& object, const char* name, json::value_t type, const char* kind) {
    const auto field = object.find(name);
    if (field == object.end() || field->type() != type) {
        throw mustBe(name, kind);
    }
    return *field;
}

template <typename Count>
Count numberAt(const json& object, const char* name) {
    const auto number =
        fieldAt(object, name, json::value_t::number_unsigned, "a whole number from 0").get<std::uint64_t>();
    if (number > static_cast<std::uint64_t>(std::numeric_limits<Count>::max())) {
        throw mustBe(name, "at most " + std::to_string(std::numeric_limits<Count>::max()));
    }
    return static_cast<Count>(number);
}

} // namespace

json parseObject(std::string_view text) {
    checkDepth(text);
    json parsed = json::parse(text, nullptr, /*allow_exceptions=*/false);
    // The parser takes a NUL for the end, and would let anything follow it.
    if (!parsed.is_object() || text.find('\0') != std::string_view::npos) {
        throw mustBe("the body", "one JSON object, in UTF-8");
    }
    return parsed;
}

bool has(const json& object, const char* name) {
    const auto field = object.find(name);
    return field != object.end() && !field->is_null();
}

const json& objectAt(const json& object, const char* name) {
    return fieldAt(object, name, json::value_t::object, "an object");
}

const json& arrayAt(const json& object, const char* name) {
    return fieldAt(object, name, json::value_t::array, "an array");
}

const std::string& textAt(const json& object, const char* name) {
    return fieldAt(object, name, json::value_t::string, "a string").get_ref<const std::string&>();
}

bool flagAt(const json& object, const char* name) {
    return fieldAt(object, name, json::value_t::boolean, "true or false").get<bool>();
}

std::string nameAt(const json& object, const char* name) {
    return plainName(textAt(object, name), name);
}

int integerAt(const json& object, const char* name) {
    const auto field = object.find(name);
    if (field == object.end() || !field->is_number_integer() ||
        std::abs(field->get<double>()) > std::numeric_limits<int>::max()) {
        throw mustBe(name, "a whole number");
    }
    return field->get<int>();
}

int countAt(const json& object, const char* name) {
    return numberAt<int>(object, name);
}

std::int64_t largeCountAt(const json& object, const char* name) {
    return numberAt<std::int64_t>(object, name);
}

Moves movesAt(const json& object, const char* name) {
    const json& texts = arrayAt(object, name);
    if (texts.size() > kMaxLogMoves) {
        throw Problem(Code::TooManyMoves, "a log has " + std::to_string(kMaxLogMoves) + " moves at most");
    }
    Moves moves;
    for (const json& text : texts) {
        try {
            moves.push_back(parseMove(text.is_string() ? text.get<std::string>() : ""));
        } catch (const InputError& error) {
            throw InputError("move " + std::to_string(moves.size() + 1) + ": " + error.what());
        }
    }
    return moves;
}

json textsOf(const Moves& moves) {
    json texts = json::array();
    for (const Move move : moves) {
        texts.push_back(toString(move));
    }
    return texts;
}

} // namespace orime::protocol
