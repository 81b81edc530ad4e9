#pragma once

#include <optional>
#include <span>
#include <stdexcept>
#include <stop_token>

#include "generator/puzzle/deal_request.h"
#include "generator/puzzle/puzzle.h"
#include "generator/puzzle/random.h"
#include "generator/puzzle/symbols.h"
#include "geometry/sheet.h"

namespace orime {

/// All that differs between the modes in dealing, files, share codes, hints and the calendar. What reads
/// throws InputError.
class ModeKit {
public:
    virtual ~ModeKit() = default;

    virtual const ModeTraits& traits() const = 0;

    /// The sheets that its puzzles may start from. The first is the square.
    virtual std::span<const Sheet> sheets() const { return std::span(kSheets).first(1); }

    /// The target that those folds make of one of sheets(). Any mode with more than the square has this.
    virtual GoalPtr goalOn(Sheet /*sheet*/, const Folds& /*solution*/) const {
        throw std::logic_error("in this mode, folds alone tell no goal");
    }

    /// The reverse of Goal::encode.
    virtual GoalPtr decode(const nlohmann::json& encoded) const = 0;

    virtual std::optional<Puzzle> deal(const DealRequest& request, Random& random,
                                       const std::stop_token& stop) const = 0;

    /// What a file needs beside the solution to tell the goal.
    virtual nlohmann::json fileFields(const Puzzle& puzzle) const = 0;

    /// The goal of a file's puzzle, and a solution that reaches it: the recorded one, if there is one.
    virtual Puzzle readFields(const nlohmann::json& fields, const std::optional<Folds>& recorded) const = 0;

    /// Whether those folds, with no word of a mode or a sheet, tell a puzzle of this mode.
    virtual bool takesBareSequence(const Folds& /*folds*/) const { return false; }

    /// What a share code needs beside the solution to tell the goal.
    virtual void writeSheet(const Goal& goal, const Folds& solution, SymbolWriter& code) const = 0;
    virtual GoalPtr readSheet(SymbolReader& code, const Folds& solution) const = 0;

    /// A day of the calendar as it comes round again, mirrored or turned. Round 0 changes nothing.
    virtual Puzzle repeat(const Puzzle& puzzle, unsigned round) const = 0;

    /// The paper after those folds, as the last-fold hint sends it: `before`, in the form of a `target`, and
    /// what else the mode needs. It gives none of the folds away.
    virtual nlohmann::json encodeBefore(const Goal& goal, const Folds& folds) const = 0;
    virtual Figure decodeBefore(const nlohmann::json& encoded) const = 0;
};

} // namespace orime
