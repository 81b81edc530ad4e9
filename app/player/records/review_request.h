#pragma once

#include <QString>

#include "game/move.h"
#include "generator/puzzle/puzzle.h"

namespace orime {

/// Some moves to go through, won or not, and what to call them.
struct ReviewRequest {
    Puzzle puzzle; ///< its par is searched for if it has none
    Moves moves;
    QString title;
    QString subtitle;
    bool isOwn = false; ///< the player made them, so their mistakes count towards lessons
};

} // namespace orime
