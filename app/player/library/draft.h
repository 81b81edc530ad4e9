#pragma once

#include <optional>
#include <string>

#include <QString>

#include "game/attempt.h"
#include "generator/formats/safe_name.h"
#include "generator/puzzle/puzzle.h"
#include "geometry/colour_sheet.h"
#include "geometry/sheet.h"
#include "geometry/symmetry.h"

namespace orime {

/// A puzzle in the making: whatever its folds leave is its target, or what a cut through them leaves.
class Draft {
public:
    /// Flat and unnamed. A Colour sheet starts with a simple pattern to paint over.
    explicit Draft(Mode mode);

    /// The puzzle must have a solution.
    explicit Draft(const Puzzle& puzzle);

    /// The reverse of encode(); a new draft if the text is empty or cannot be read.
    static Draft decode(Mode mode, const QString& text);
    QString encode() const;

    Mode mode() const { return mode_; }
    /// The folds so far, played towards a goal that no fold reaches.
    const Attempt& attempt() const { return attempt_; }

    /// No further fold would fit in a file or a code.
    bool isFull() const { return std::ssize(attempt_.folds()) >= kMaxSolutionFolds; }

    /// A fold may be played only while the draft is not full.
    std::optional<Refusal> play(Move move) { return attempt_.play(move); }

    /// Starts again from the flat sheet, and makes those folds up to the first that is refused.
    void refold(Folds folds);

    /// Only in a mode whose sheet is painted.
    const std::optional<ColourSheet>& sheet() const { return sheet_; }

    /// Keeps as many of the folds as the new sheet allows.
    void setSheet(const ColourSheet& sheet);

    /// The paper that it starts from, in a mode whose sheet is not painted.
    Sheet flatSheet() const { return flatSheet_; }

    /// It must be one of the mode's. Keeps as many of the folds as it allows.
    void setFlatSheet(Sheet sheet);

    /// In a mode that ends in one, and while it crosses the folded paper. Its flap is what is lost.
    std::optional<Fold> cut() const;
    void setCut(std::optional<Fold> cut) { cut_ = cut; }

    /// Whether the cut leaves several pieces.
    bool fallsApart() const;

    /// Whether the sheet is still itself after that. A painted one always is.
    bool allows(Symmetry symmetry) const;

    /// Turns or mirrors the sheet, and every fold with it. The symmetry must be allowed.
    void move(Symmetry symmetry);

    const std::string& name() const { return name_; }
    void setName(const QString& name) { name_ = safeName(name.toStdString()); }

    /// With the maker's folds as its solution, and no par. Nothing while the paper is flat, or lacks a
    /// cut that makes a puzzle.
    std::optional<Puzzle> puzzle() const;

    /// What it makes, even if that is no puzzle. It is empty while there is nothing to show.
    Figure target() const;

private:
    GoalPtr goalAfter(const Folds& folds) const;

    Mode mode_;
    std::optional<ColourSheet> sheet_;
    Sheet flatSheet_;
    Attempt attempt_;
    std::optional<Fold> cut_;
    std::string name_;
};

} // namespace orime
