#include "generator/curate/cut/cut_chapters.h"

#include "generator/content/deal.h"

namespace orime {

std::optional<Pack> cutCandidates(int chapter) {
    constexpr int kCandidates = 12;
    if (chapter < 1 || chapter > kMaxDealtPar) {
        return std::nullopt;
    }
    Pack pack{"Par " + std::to_string(chapter), {}};
    Random random(chapter);
    DealRequest request{Mode::Cut, chapter};
    while (std::ssize(pack.puzzles) < kCandidates) {
        pack.puzzles.push_back(deal(request, random).value());
        request.avoid.insert(pack.puzzles.back().goal->likeness());
    }
    return pack;
}

} // namespace orime
