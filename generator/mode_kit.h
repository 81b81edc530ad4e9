#pragma once

#include <optional>
#include <stop_token>

#include "generator/deal.h"
#include "generator/symbols.h"

namespace orime {

/// All that differs between the modes in dealing, files, share codes and the calendar. What reads throws
/// InputError.
class ModeKit {
public:
    virtual ~ModeKit() = default;

    /// The reverse of Goal::encode.
    virtual GoalPtr decode(const nlohmann::json& encoded) const = 0;

    virtual std::optional<Puzzle> deal(const DealRequest& request, Random& random,
                                       const std::stop_token& stop) const = 0;

    /// What a file needs beside the solution to tell the goal.
    virtual nlohmann::json fileFields(const Goal& goal) const = 0;

    /// The goal of a file's puzzle, and a solution that reaches it: the recorded one, if there is one.
    virtual Puzzle readFields(const nlohmann::json& fields, const std::optional<Folds>& recorded) const = 0;

    /// What a share code needs beside the solution to tell the goal.
    virtual void writeSheet(const Goal& goal, SymbolWriter& code) const = 0;
    virtual GoalPtr readSheet(SymbolReader& code, const Folds& solution) const = 0;

    /// A day of the calendar as it comes round again, mirrored or turned. Round 0 changes nothing.
    virtual Puzzle repeat(const Puzzle& puzzle, unsigned round) const = 0;
};

const ModeKit& kitOf(Mode mode);

} // namespace orime
