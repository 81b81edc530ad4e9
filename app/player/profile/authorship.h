#pragma once

#include <functional>

#include "app/player/profile/profile.h"

namespace orime {

/// Tells the puzzles that the player made from those of others, whose answers have a price. The player's are
/// those in their own packs, less any that were borrowed: levels, deals, and puzzles from imported packs.
/// Each call is one of the library's Chores, so with many puzzles it ends later.
class Authorship {
public:
    explicit Authorship(Profile& profile) : profile_(profile) {}

    /// Call before they are put in a pack. One that the player has made too stays the player's.
    void noteBorrowed(const KeptPackPtr& puzzles) const;

    /// Hands over those whose answers would cost hints: they are someone else's, and do not have three stars.
    void findPriced(const KeptPackPtr& puzzles, QObject* asker,
                    const std::function<void(const KeptPackPtr&)>& receive) const;

    /// Charges for each as for watching its solution.
    void noteAnswersSeen(const KeptPackPtr& puzzles) const;

private:
    Profile& profile_;
};

} // namespace orime
