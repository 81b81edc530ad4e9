#pragma once

#include <set>
#include <string>
#include <vector>

#include "app/player/profile/profile.h"

namespace orime {

/// Tells the puzzles that the player made from those of others, whose answers have a price. The player's are
/// those in their own packs, less any that were borrowed: levels, deals, and puzzles from imported packs.
class Authorship {
public:
    explicit Authorship(Profile& profile) : profile_(profile) {}

    /// Call before they are put in a pack. One that the player has made too stays the player's.
    void noteBorrowed(const std::vector<Puzzle>& puzzles) const;

    /// Those whose answers would cost hints: they are someone else's, and do not have three stars.
    std::vector<Puzzle> withPrice(std::vector<Puzzle> puzzles) const;

    /// Charges for each as for watching its solution.
    void noteAnswersSeen(const std::vector<Puzzle>& puzzles) const;

private:
    std::set<std::string> ownKeys() const;

    Profile& profile_;
};

} // namespace orime
