#include "app/player/library/authorship.h"

namespace orime {
namespace {

QString borrowedSettingOf(const std::string& key) {
    return "library/borrowed/" + QString::fromStdString(key);
}

} // namespace

void Authorship::noteBorrowed(const std::vector<Puzzle>& puzzles) const {
    const std::set<std::string> own = ownKeys();
    for (const Puzzle& puzzle : puzzles) {
        if (const std::string key = keyOf(*puzzle.goal); !own.contains(key)) {
            profile_.setSetting(borrowedSettingOf(key), true);
        }
    }
}

std::vector<Puzzle> Authorship::withPrice(std::vector<Puzzle> puzzles) const {
    const std::set<std::string> own = ownKeys();
    std::erase_if(puzzles, [&](const Puzzle& puzzle) {
        return own.contains(keyOf(*puzzle.goal)) ||
               profile_.priceOfWatching({puzzle, SharedOrigin{}}, Attempt(puzzle.goal)) == 0;
    });
    return puzzles;
}

void Authorship::noteAnswersSeen(const std::vector<Puzzle>& puzzles) const {
    for (const Puzzle& puzzle : puzzles) {
        profile_.noteSolutionWatched(*puzzle.goal);
    }
}

std::set<std::string> Authorship::ownKeys() const {
    std::set<std::string> keys;
    for (const KeptPackPtr& kept : library_.packs()) {
        if (!kept->isImported()) {
            keys.insert(kept->keys.begin(), kept->keys.end());
        }
    }
    std::erase_if(
        keys, [this](const std::string& key) { return profile_.setting(borrowedSettingOf(key)).toBool(); });
    return keys;
}

} // namespace orime
