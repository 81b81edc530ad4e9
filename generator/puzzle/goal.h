#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include <nlohmann/json_fwd.hpp>

#include "generator/puzzle/mode.h"
#include "generator/puzzle/search_limits.h"
#include "geometry/figure/figure.h"
#include "geometry/fold.h"

// The interface behind which the modes meet. Both classes are immutable, and safe to share between threads.
namespace orime {

/// Something that stands between this paper and the target, and that a player may not have noticed.
/// With WrongFace the outline is right, so that no further fold can help. With BothKindsOnOneSide a pattern's
/// edges lie on one line, but a cut along it would not part the paper to keep from the paper to lose.
enum class Obstacle : std::uint8_t { None, WrongPlace, TooLittlePaper, WrongFace, BothKindsOnOneSide };

struct Progress {
    std::optional<int> percent; ///< the match, in a mode that has one
    Obstacle obstacle = Obstacle::None;
    std::optional<int> lines; ///< of the guide, along which a pattern's two kinds of paper meet
};

/// The paper of one puzzle, as it lies after some folds.
class Position {
public:
    virtual ~Position() = default;

    virtual std::optional<Refusal> refusal(Fold fold) const = 0;

    /// The fold must not be refused.
    virtual std::shared_ptr<const Position> after(Fold fold) const = 0;

    virtual bool solved() const = 0;
    virtual Progress progress() const = 0;

    /// The cut that wins, in a mode that ends in one. It is written as a fold, whose flap is what is lost.
    virtual std::optional<Fold> cut() const { return std::nullopt; }

    /// The fewest further folds that win; none are needed if it is solved.
    virtual SearchResult shortestFinish(const SearchLimits& limits) const = 0;

    virtual Figure figure() const = 0;

    /// `solved` and the mode's exact measures, as `orime-cli replay` prints them.
    virtual nlohmann::json report() const = 0;
};

using PositionPtr = std::shared_ptr<const Position>;

/// What makes a puzzle the puzzle it is: its mode, its sheet, and its target in place.
class Goal {
public:
    virtual ~Goal() = default;

    virtual Mode mode() const = 0;

    /// The flat sheet.
    virtual PositionPtr start() const = 0;

    /// The target.
    virtual Figure figure() const = 0;

    /// `mode`, `target` and any `sheet`, as a server sends them: one fixed form that gives no crease away.
    virtual nlohmann::json encode() const = 0;

    /// Equal for two goals that are the same after turning, mirroring and shifting.
    virtual std::string likeness() const = 0;

    /// A model of how hard this is for a person, from 1 to 100, given one shortest solution.
    virtual int difficulty(const Folds& shortest, const std::stop_token& stop) const = 0;
};

using GoalPtr = std::shared_ptr<const Goal>;

} // namespace orime
