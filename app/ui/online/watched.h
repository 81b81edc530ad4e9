#pragma once

#include <QString>

#include "game/move.h"
#include "generator/puzzle/puzzle.h"

namespace orime {

/// A member's moves at a puzzle, as a server gave them. Nobody has promised that they can be played.
struct Watched {
    Puzzle puzzle;
    Moves moves;
    QString nickname;
};

} // namespace orime
