#include "generator/modes/tone/tone_solver.h"

#include <algorithm>
#include <utility>

#include "generator/modes/tone/openings.h"
#include "generator/modes/tone/side_chooser.h"
#include "generator/search/endings.h"
#include "generator/search/paper_block.h"
#include "generator/search/solver.h"

namespace orime {
namespace {

/// Meets in the middle on outlines, one fold deeper at a time. Faces are looked at only where the halves
/// meet.
class PictureSearch {
public:
    PictureSearch(const ToneLattice& paper, const TonePicture& target, const SearchLimits& limits,
                  std::size_t capacity)
        : watch_(limits),
          openings_(paper, target.outline.area(), capacity),
          endings_(target.outline, kSearchCapacity),
          chooser_(target) {}

    /// Throws CutShort.
    std::optional<Folds> run(int maxFolds) {
        meet(0);
        // Every fold loses area, so a target that cannot be reached empties the rim in the end.
        for (int folds = 1; folds <= maxFolds && !found_ && !openings_.rim().empty() && endings_.size() > 0;
             ++folds) {
            if (kChainCost * endings_.size() <= openings_.rim().size() && endings_.hasRoom()) {
                endings_.grow(watch_, [this](std::size_t firstChain) { return !meet(firstChain); });
            } else {
                openings_.grow(watch_);
                meet(0);
            }
        }
        return found_;
    }

private:
    /// The cheaper half grows, and a chain costs about as much as this many outlines.
    static constexpr std::size_t kChainCost = 2;

    /// Whether an outline of the rim finishes by a chain from that one on.
    bool meet(std::size_t firstChain) {
        const std::span<const Lattice> rim = openings_.rim();
        for (std::size_t first = 0; first < rim.size(); first += PaperBlock::kSize) {
            const auto batch = rim.subspan(first, std::min(PaperBlock::kSize, rim.size() - first));
            for (Endings::Finish& finish : endings_.finishes(batch, firstChain, watch_)) {
                const auto& facings = openings_.facingsOf(first + finish.paper, watch_);
                if (const auto choice = chooser_.choose(facings, std::move(finish.folds), watch_)) {
                    found_ = openings_.wayTo(*choice->facing);
                    found_->insert(found_->end(), choice->ending.begin(), choice->ending.end());
                    return true;
                }
            }
        }
        return false;
    }

    Watch watch_;
    Openings openings_;
    Endings endings_;
    SideChooser chooser_;
    std::optional<Folds> found_;
};

} // namespace

SearchResult shortestWay(const ToneLattice& paper, const TonePicture& target, const SearchLimits& limits,
                         std::size_t capacity) {
    try {
        return {PictureSearch(paper, target, limits, capacity).run(limits.maxFolds), true};
    } catch (const CutShort&) {
        return {};
    }
}

} // namespace orime
