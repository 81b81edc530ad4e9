#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>

#include "app/player/async/background.h"
#include "generator/puzzle/puzzle.h"

namespace orime {

/// What the solver makes of a puzzle.
struct Verdict {
    Folds shortest;                ///< the best known
    bool isProven = false;         ///< whether its length is par
    std::optional<int> difficulty; ///< only where it was asked for, and par is proven

    int folds() const { return static_cast<int>(shortest.size()); }
};

/// Searches for a puzzle's par on a worker, one puzzle at a time.
class ParSearch {
public:
    enum class Finds : std::uint8_t { Par, ParAndDifficulty };

    /// For a par on which stars depend. Only a shared puzzle of very many folds comes near it.
    static constexpr std::chrono::seconds kFullBudget{30};

    explicit ParSearch(std::chrono::seconds budget, Finds finds = Finds::Par)
        : budget_(budget), finds_(finds) {}

    /// The puzzle needs a solution, which stands, unproven, if the budget runs out. A search that is still
    /// running is cancelled.
    void run(Puzzle puzzle, std::function<void(const Verdict&)> done);
    void cancel() { worker_.cancel(); }
    bool isRunning() const { return worker_.isRunning(); }

private:
    std::chrono::seconds budget_;
    Finds finds_;
    Background worker_;
};

} // namespace orime
