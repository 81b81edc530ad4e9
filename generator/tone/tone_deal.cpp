#include "generator/tone/tone_deal.h"

#include "generator/shape/looks.h"
#include "generator/shape/sampling.h"
#include "generator/tone/picture_form.h"
#include "generator/tone/tone_goal.h"
#include "generator/tone/tone_solver.h"

namespace orime {

std::optional<Puzzle> dealTone(const DealRequest& request, Random& random, const std::stop_token& stop) {
    constexpr int kPatience = 5000;
    for (int tries = 0; !stop.stop_requested(); ++tries) {
        for (Folds folds : sampleSequences(request.par, 1, random)) {
            for (Fold& fold : folds) {
                fold.side = random.pick(kFoldSides);
            }
            const Picture target = pictureAfter(folds);
            const int lesser = std::min(target.front.area(), target.back().area());
            if (8 * lesser < target.outline.area() || !looksOf(target.outline).isPlayable() ||
                (tries < kPatience && request.avoid.contains(likenessOf(target)))) {
                continue;
            }
            const SearchResult shorter = shortestWay(ToneLattice(), target, {request.par - 1, {}, stop});
            if (shorter.proven && !shorter.folds) {
                return Puzzle{toneGoalOf(target), folds, request.par, {}};
            }
        }
    }
    return std::nullopt;
}

} // namespace orime
