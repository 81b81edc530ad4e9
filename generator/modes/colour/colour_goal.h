#pragma once

#include "generator/puzzle/puzzle.h"
#include "geometry/colour_sheet.h"

namespace orime {

inline constexpr const char* kColourName = "colour";

/// Fold this sheet until it shows that target, wherever it then lies.
class ColourGoal final : public Goal {
public:
    /// Only the colours count, and not where either lies.
    ColourGoal(const ColourSheet& sheet, const ColourSheet& target);

    const ColourSheet& sheet() const { return sheet_; }
    const ColourSheet& target() const { return target_; }

    Mode mode() const override { return Mode::Colour; }
    PositionPtr start() const override;
    Figure figure() const override { return figureOf(target_); }
    nlohmann::json encode() const override;
    std::string likeness() const override;
    int difficulty(const Folds& shortest, const std::stop_token& stop) const override;

private:
    ColourSheet sheet_;
    ColourSheet target_;
};

/// The rows in that field. Throws InputError.
ColourSheet decodeColourSheet(const nlohmann::json& encoded, const std::string& field);

/// The reverse of ColourGoal::encode. Throws InputError.
std::shared_ptr<const ColourGoal> decodeColourGoal(const nlohmann::json& encoded);

/// With its par and a shortest solution. Throws InputError if it starts solved or has no solution.
Puzzle colourPuzzleOf(const ColourSheet& sheet, const ColourSheet& target);

} // namespace orime
