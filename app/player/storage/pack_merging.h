#pragma once

#include "app/player/records/summary.h"

namespace orime {

struct MergedPacks {
    PackFiles changed; ///< those to write
    QStringList notes; ///< for the player
};

/// Our packs gain their packs and their puzzles. Where both have a puzzle or a pack under different names or
/// folds, ours stays, and their version goes into one pack beside it, however often they are merged.
MergedPacks mergePacks(const PackFiles& ours, const PackFiles& theirs);

} // namespace orime
