#include "app/player/profile/authorship.h"

namespace orime {

void Authorship::noteBorrowed(const std::vector<Puzzle>& puzzles) const {
    const std::set<std::string> own = ownKeys();
    for (const Puzzle& puzzle : puzzles) {
        if (const std::string key = keyOf(*puzzle.goal); !own.contains(key)) {
            profile_.library().noteBorrowed(key);
        }
    }
}

std::vector<Puzzle> Authorship::withPrice(std::vector<Puzzle> puzzles) const {
    const std::set<std::string> own = ownKeys();
    std::erase_if(puzzles, [&](const Puzzle& puzzle) {
        return own.contains(keyOf(*puzzle.goal)) ||
               profile_.attempts().priceOfWatching({puzzle, SharedOrigin{}}, Attempt(puzzle.goal)) == 0;
    });
    return puzzles;
}

void Authorship::noteAnswersSeen(const std::vector<Puzzle>& puzzles) const {
    for (const Puzzle& puzzle : puzzles) {
        profile_.attempts().noteSolutionWatched(*puzzle.goal);
    }
}

std::set<std::string> Authorship::ownKeys() const {
    std::set<std::string> keys;
    for (const KeptPackPtr& kept : profile_.library().packs()) {
        if (!kept->isImported()) {
            keys.insert(kept->keys.begin(), kept->keys.end());
        }
    }
    std::erase_if(keys, [this](const std::string& key) { return profile_.library().isBorrowed(key); });
    return keys;
}

} // namespace orime
