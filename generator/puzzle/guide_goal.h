#pragma once

#include <stdexcept>
#include <utility>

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

    /// For what writes a goal down: files, codes and keys tell only the square, so any other sheet would be
    /// read back as another puzzle. Throws std::logic_error.
    void requireSquare() const {
        if (sheet_ != Sheet::square()) {
            throw std::logic_error("no format holds a sheet other than the square");
        }
    }

protected:
    GuideGoal(Sheet sheet, const Lattice& outline) : sheet_(std::move(sheet)), outline_(outline) {}

private:
    Sheet sheet_;
    Lattice outline_;
};

} // namespace orime
