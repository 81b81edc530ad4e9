#include "generator/tone/tone_chapters.h"

#include "generator/deal.h"

namespace orime {

std::optional<Pack> toneCandidates(int chapter) {
    if (chapter < 1 || chapter > kMaxDealtPar) {
        return std::nullopt;
    }
    Random random(chapter);
    DealRequest request{Mode::Tone, std::max(2, chapter), false, {}};
    Pack pack;
    while (pack.puzzles.size() < 12) {
        pack.puzzles.push_back(deal(request, random).value());
        request.avoid.insert(pack.puzzles.back().goal->likeness());
    }
    return pack;
}

} // namespace orime
