#pragma once

#include "generator/puzzle/goal.h"
#include "geometry/sheet.h"

namespace orime {

/// The paper of a GuideGoal.
class GuidePosition : public Position {
public:
    /// Throws std::bad_cast for paper on another surface.
    static const GuidePosition& of(const Position& paper) {
        return dynamic_cast<const GuidePosition&>(paper);
    }

    /// All that the paper covers.
    virtual const Lattice& outline() const = 0;
};

/// The goal of a mode that is folded on Surface::Guide.
class GuideGoal : public Goal {
public:
    /// Throws std::bad_cast for a goal on another surface.
    static const GuideGoal& of(const Goal& goal) { return dynamic_cast<const GuideGoal&>(goal); }

    const Sheet& sheet() const { return sheet_; }

    /// All that the target covers.
    const Lattice& outline() const { return outline_; }

protected:
    GuideGoal(Sheet sheet, const Lattice& outline) : sheet_(sheet), outline_(outline) {}

private:
    Sheet sheet_;
    Lattice outline_;
};

/// Which of kSheets a goal starts from. One that is not folded on the guide counts as on the square.
inline Sheet sheetOf(const Goal& goal) {
    const auto* onGuide = dynamic_cast<const GuideGoal*>(&goal);
    return onGuide != nullptr ? onGuide->sheet() : Sheet::square();
}

} // namespace orime
