#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "generator/puzzle/date.h"

namespace orime::protocol {

/// 32 hex digits in lower case. The giver's game draws them, so that a request can be sent twice.
bool isSetId(std::string_view text);
std::string randomSetId();
/// The field `set`. Throws InputError.
std::string setIdIn(const nlohmann::json& object);

struct SetPuzzle {
    std::string code; ///< a share code, not yet read: it may be one that only a newer version knows
    std::string name; ///< it may be empty

    bool operator==(const SetPuzzle&) const = default;
};

/// A set as it is given, which never changes afterwards.
struct SetContents {
    std::string id;
    std::string name;
    std::optional<Date> due;
    std::vector<SetPuzzle> puzzles;

    /// Throws InputError, which names the limit or the puzzle at fault.
    static SetContents read(const nlohmann::json& object);
    nlohmann::json toJson() const;

    bool operator==(const SetContents&) const = default;
};

} // namespace orime::protocol
