#include "app/player/library/pack_deal.h"

#include <algorithm>

namespace orime {

std::vector<Puzzle> dealForPack(const PackDeal& wish, const std::vector<Puzzle>& present, Random& random,
                                const std::stop_token& stop, const std::function<void(int)>& progress) {
    FreshRequest request{.mode = wish.mode, .today = wish.today, .sheet = wish.sheet};
    for (const Puzzle& puzzle : present) {
        request.recent.push_back(puzzle.goal->likeness());
    }
    std::vector<Puzzle> dealt;
    for (int i = 0; i < wish.count && !stop.stop_requested(); ++i) {
        request.par = wish.lowestPar + i * (wish.highestPar - wish.lowestPar + 1) / wish.count;
        const std::optional<Puzzle> puzzle = dealFresh(request, random, stop);
        if (puzzle && std::ranges::count(request.recent, puzzle->goal->likeness()) == 0) {
            request.recent.push_back(puzzle->goal->likeness());
            dealt.push_back(*puzzle);
        }
        progress(i + 1);
    }
    return dealt;
}

} // namespace orime
