#include "app/player/profile/authorship.h"

#include <algorithm>
#include <memory>
#include <vector>

namespace orime {
namespace {

/// Whether the player made a puzzle, going by the packs as they were when this was made.
class OwnPuzzles {
public:
    explicit OwnPuzzles(const PuzzleLibrary& library) : library_(&library), packs_(library.packs()) {
        std::erase_if(packs_, [](const KeptPackPtr& kept) { return kept->isImported(); });
    }

    bool contains(const KeptPuzzle& puzzle) const {
        return !library_->isBorrowed(puzzle.key) && std::ranges::any_of(packs_, [&](const KeptPackPtr& kept) {
            return kept->placeOf(puzzle.key).has_value();
        });
    }

private:
    const PuzzleLibrary* library_;
    std::vector<KeptPackPtr> packs_;
};

} // namespace

void Authorship::noteBorrowed(const KeptPackPtr& puzzles) const {
    PuzzleLibrary& library = profile_.library();
    library.chores().change(puzzles, [&library, own = OwnPuzzles(library)](const KeptPuzzlePtr& kept) {
        if (!own.contains(*kept)) {
            library.noteBorrowed(kept->key);
        }
    });
}

void Authorship::findPriced(const KeptPackPtr& puzzles, QObject* asker,
                            const std::function<void(const KeptPackPtr&)>& receive) const {
    const auto priced = std::make_shared<KeptPuzzles>();
    const auto appraise = [priced, own = OwnPuzzles(profile_.library()),
                           &attempts = profile_.attempts()](const KeptPuzzlePtr& kept) {
        if (!own.contains(*kept) &&
            attempts.priceOfWatching({kept->puzzle, SharedOrigin{}}, Attempt(kept->puzzle.goal)) > 0) {
            priced->push_back(kept);
        }
    };
    profile_.library().chores().ask(puzzles, appraise, asker,
                                    [priced, receive] { receive(KeptPack::selection(std::move(*priced))); });
}

void Authorship::noteAnswersSeen(const KeptPackPtr& puzzles) const {
    profile_.library().chores().change(puzzles, [&attempts = profile_.attempts()](const KeptPuzzlePtr& kept) {
        attempts.noteSolutionWatched(*kept->puzzle.goal);
    });
}

} // namespace orime
