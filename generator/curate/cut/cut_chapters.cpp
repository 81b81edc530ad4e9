#include "generator/curate/cut/cut_chapters.h"

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "generator/curate/cut/letters.h"
#include "generator/modes/cut/pattern_measures.h"
#include "generator/modes/cut/pattern_sampling.h"
#include "generator/modes/cut/pattern_verdict.h"
#include "geometry/lattice_outline.h"

namespace orime {
namespace {

struct PatternStudy {
    bool isUpright = false; ///< it has an upright mirror
    int holes = 0;
    int hiddenFolds = 0;
    bool misleadsGreed = false;
};

/// The `count` best-looking patterns of that par that show the idea. All have a mirror.
struct CutSection {
    int par = 0;
    int count = 0;
    bool (*showsIdea)(const PatternStudy&) = nullptr;
};

struct CutChapter {
    std::string name;
    std::vector<CutSection> sections; ///< none for the alphabet, which is drawn and not sampled
};

bool isSolid(const PatternStudy& study) {
    return study.holes == 0;
}

bool isPierced(const PatternStudy& study) {
    return study.holes > 0;
}

bool leavesTheMiddle(const PatternStudy& study) {
    return study.isUpright && study.hiddenFolds > 0 && !study.misleadsGreed;
}

bool isTrap(const PatternStudy& study) {
    return study.isUpright && study.misleadsGreed && study.holes < 2;
}

bool isLace(const PatternStudy& study) {
    return study.isUpright && study.misleadsGreed && study.holes >= 2;
}

const std::array<CutChapter, 7> kCutChapters{{
    {"One straight cut", {{1, 36, isSolid}, {2, 108, isSolid}}},
    {"Holes", {{2, 24, isPierced}, {3, 120, isPierced}}},
    {"Off the middle", {{3, 120, leavesTheMiddle}, {4, 180, leavesTheMiddle}}},
    {"The tempting fold", {{4, 144, isTrap}, {5, 192, isTrap}}},
    {"Lace", {{5, 144, isLace}, {6, 288, isLace}}},
    {"First letters", {}},
    {"Harder letters", {}},
}};

/// The most appealing come first, and no two are alike.
std::vector<Puzzle> patternsFor(const CutSection& section) {
    const int tries = section.par < 6 ? 200'000 : 1'200'000;
    Random random(section.par);
    std::set<std::string> likenesses;
    std::multimap<int, Puzzle, std::greater<>> ranked;
    for (const Lattice& sampled : samplePatterns(section.par, tries, Halving::Often, random)) {
        const Lattice pattern = withMirrorUpright(sampled);
        if (mirrorsOf(pattern) == 0 || !isPlayablePattern(pattern) ||
            !likenesses.insert(likenessOfPattern(pattern)).second) {
            continue;
        }
        const std::optional<Puzzle> puzzle = verdictOn(pattern, {.maxFolds = section.par}).puzzle;
        if (puzzle && puzzle->par == section.par &&
            section.showsIdea({hasUprightMirror(pattern), outlineOf(pattern).holes(),
                               hiddenFoldsOf(pattern, puzzle->solution.value()),
                               misleadsGreed(pattern, section.par)})) {
            ranked.emplace(appealOfPattern(pattern), *puzzle);
        }
    }
    std::vector<Puzzle> best;
    for (auto next = ranked.begin(); next != ranked.end() && std::ssize(best) < section.count; ++next) {
        best.push_back(next->second);
    }
    return best;
}

} // namespace

std::optional<Pack> cutCandidates(int chapter) {
    if (chapter < 1 || chapter > std::ssize(kCutChapters)) {
        return std::nullopt;
    }
    const CutChapter& plan = kCutChapters.at(chapter - 1);
    Pack pack{plan.name, plan.sections.empty() ? letterPuzzles() : std::vector<Puzzle>()};
    for (const CutSection& section : plan.sections) {
        std::ranges::copy(patternsFor(section), std::back_inserter(pack.puzzles));
    }
    return pack;
}

} // namespace orime
