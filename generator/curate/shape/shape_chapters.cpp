#include "generator/curate/shape/shape_chapters.h"

#include <algorithm>
#include <array>
#include <functional>
#include <iterator>
#include <map>
#include <set>
#include <tuple>

#include "generator/modes/shape/catalogue.h"
#include "generator/modes/shape/challenge.h"
#include "generator/modes/shape/sampling.h"
#include "generator/modes/shape/shape_goal.h"
#include "geometry/lattice_outline.h"
#include "geometry/sheet.h"
#include "geometry/symmetry.h"

namespace orime {
namespace {

struct Specimen : Challenge, Looks {};

/// The `count` best-looking shapes of that par that show the idea.
struct Section {
    int par = 0;
    int count = 0;
    bool (*showsIdea)(const Specimen&) = nullptr;
};

struct Chapter {
    std::string name;
    std::vector<Section> sections;
    Sheet sheet;
};

bool isGentle(const Specimen& c) {
    return c.yieldsToGreed && c.dips == 0 && c.largeFlaps == 0;
}

bool overhangs(const Specimen& c) {
    return c.notches > 0 && c.largeFlaps == 0;
}

bool needsLargeFlap(const Specimen& c) {
    return c.largeFlaps > 0 && c.ways <= 2;
}

bool isSymmetric(const Specimen& c) {
    return c.isSymmetric;
}

/// A square cannot have so many notches so soon, nor a hole at all.
bool needsItsSheet(const Specimen& c) {
    return c.holes > 0 || c.notches >= std::min(2, static_cast<int>(c.solution.size()));
}

/// From par 1 up. Things that look like something are often symmetric, so those have sections of their own.
template <bool (*showsIdea)(const Specimen&)>
std::vector<Section> sectionsUpTo(int highestPar) {
    constexpr std::array kCounts{12, 48, 72, 72, 60};
    std::vector<Section> sections;
    for (int par = 1; par <= highestPar; ++par) {
        sections.push_back(
            {par, kCounts.at(par - 1), [](const Specimen& c) { return c.isSymmetric && showsIdea(c); }});
        sections.push_back(
            {par, kCounts.at(par - 1), [](const Specimen& c) { return !c.isSymmetric && showsIdea(c); }});
    }
    return sections;
}

bool hasHole(const Specimen& c) {
    return c.holes > 0;
}

const std::array<Chapter, 14> kChapters{{
    {"First folds",
     {{1, 12, isGentle}, {2, 72, [](const Specimen& c) { return isGentle(c) && c.notches == 0; }}}},
    {"Corners", {{3, 96, [](const Specimen& c) { return isGentle(c) && c.notches == 0; }}}},
    {"Turning a ribbon", sectionsUpTo<needsItsSheet>(3), Sheet::ribbon()},
    {"Overhangs",
     {{2, 24, overhangs}, {3, 60, [](const Specimen& c) { return overhangs(c) && c.orderedPairs < 2; }}}},
    {"Order matters",
     {{3, 84, [](const Specimen& c) { return c.largeFlaps == 0 && c.orderedPairs == 2 && c.ways == 1; }}}},
    {"The large side", {{2, 12, needsLargeFlap}, {3, 72, needsLargeFlap}}},
    {"Two arms", sectionsUpTo<needsItsSheet>(4), Sheet::corner()},
    {"Mirror images", {{4, 96, isSymmetric}}},
    {"Four arms", sectionsUpTo<needsItsSheet>(5), Sheet::cross()},
    {"Notches",
     {{4, 96, [](const Specimen& c) { return !c.isSymmetric && c.notches >= 2 && c.points <= 1; }}}},
    {"Beaks and tails",
     {{4, 48, [](const Specimen& c) { return !c.isSymmetric && c.points >= 2; }},
      {5, 48, [](const Specimen& c) { return !c.isSymmetric && c.points >= 2; }}}},
    {"Round a hole", sectionsUpTo<hasHole>(5), Sheet::frame()},
    {"Thinking backwards",
     {{5, 96, [](const Specimen& c) { return !c.yieldsToGreed && (c.isSymmetric || c.points < 2); }}}},
    {"Six folds", {{6, 96, [](const Specimen& c) { return c.notches > 0; }}}},
}};

/// Random sequences in which each fold is followed by its mirror image, unless it is its own. Chance alone
/// seldom leaves a symmetric shape.
std::vector<Folds> mirroredSequences(int length, int tries, Random& random, Sheet sheet) {
    std::vector<Symmetry> mirrors = sheet.symmetries();
    std::erase_if(mirrors, std::not_fn(&Symmetry::isMirror));
    std::vector<Folds> sequences;
    for (int i = 0; i < tries; ++i) {
        const Symmetry mirror = random.pick(mirrors);
        Folds folds;
        std::optional<Lattice> paper = sheet.region();
        while (paper && paper->area() > Looks::kLeastArea && std::ssize(folds) < length) {
            folds.push_back(random.pick(paper->reach().legalFolds()));
            if (const Fold image = mirror.apply(folds.back()); image != folds.back()) {
                folds.push_back(image);
            }
            paper = sheet.region().foldedIfLegal(folds);
        }
        if (paper && std::ssize(folds) == length) {
            sequences.push_back(folds);
        }
    }
    return sequences;
}

/// Every shape of that par where they can be listed. Else many random ones, some of which have a lower par.
std::map<std::string, Folds> poolOf(int par, Sheet sheet) {
    constexpr int kTries = 400'000;
    if (par <= kMaxCataloguedPar) {
        return catalogueOf(par, sheet);
    }
    Random random(par);
    std::vector<Folds> sequences = sampleSequences(par, kTries, random, sheet);
    if (!sheet.isSquare()) {
        std::ranges::copy(mirroredSequences(par, kTries / 2, random, sheet), std::back_inserter(sequences));
    }
    const Lattice home = sheet.region() | Sheet::square().region();
    std::map<std::string, Folds> pool;
    for (const Folds& folds : sequences) {
        const Lattice target = sheet.folded(folds);
        if (4 * (target & home).area() >= 3 * target.area()) {
            pool.emplace(shapeLikenessOf(target, sheet), folds);
        }
    }
    return pool;
}

/// Whether its left is the mirror image of its right, or its top of its bottom.
bool hasUprightMirror(const Lattice& target) {
    const Reach reach = target.reach();
    const auto endsOf = [&reach](Direction way) {
        return kVertexScale * (reach.towards(way) + reach.awayFrom(way));
    };
    std::set<Vertex> corners;
    std::set<Vertex> across;
    std::set<Vertex> down;
    for (const Polygon& ring : ringsOf(target)) {
        for (const auto [x, y] : ring) {
            corners.insert({x, y});
            across.insert({endsOf(Direction::E) - x, y});
            down.insert({x, endsOf(Direction::N) - y});
        }
    }
    return corners == across || corners == down;
}

/// Stands for appealOf() on the other sheets. There a notch is no feat, and it is limbs and windows that make
/// a thing.
int characterOf(const Lattice& target, const Looks& looks) {
    const Looks filled = looksOf(latticeInside({outlineOf(target).rings().front()}));
    const int limbs =
        9 * std::min(filled.notches, 6) + 4 * std::min(filled.points, 4) + 14 * std::min(looks.holes, 2);
    const int flaws =
        20 * looks.tinyEdges + 2 * looks.shortEdges + (100 - looks.onSheet) / 4 + (looks.isStrip ? 30 : 0);
    return limbs + (hasUprightMirror(target) ? 40 : 0) + looks.area / 8 - flaws;
}

/// The playable ones, the most appealing first.
std::vector<std::pair<int, Folds>> rankedPoolOf(int par, Sheet sheet) {
    std::vector<std::pair<int, Folds>> ranked;
    for (const auto& [likeness, folds] : poolOf(par, sheet)) {
        const Lattice target = sheet.folded(folds);
        if (const Looks looks = looksOf(target, sheet); looks.isPlayable()) {
            ranked.emplace_back(sheet.isSquare() ? appealOf(looks) : characterOf(target, looks), folds);
        }
    }
    std::ranges::sort(ranked, std::greater());
    return ranked;
}

/// Turned as a thing would stand: alike on the left and right if it can be, wide, and heavy at the bottom.
Folds upright(const Folds& folds, Sheet sheet) {
    const auto poise = [&](Symmetry symmetry) {
        const Lattice target = sheet.folded(symmetry.apply(folds));
        const Reach reach = target.reach();
        const int middle = reach.towards(Direction::E) + reach.awayFrom(Direction::E);
        const int base = reach.awayFrom(Direction::N);
        int balance = 0;
        for (const int triangle : target.triangles()) {
            balance += 2 * (triangle % 64 / 4 + kBoardMin) + 1 - middle;
        }
        return std::tuple(balance == 0, (target & Lattice::borderOf({Direction::N, base})).area(), balance);
    };
    return std::ranges::max(sheet.symmetries(), {}, poise).apply(folds);
}

} // namespace

std::optional<Pack> shapeCandidates(int chapter) {
    if (chapter < 1 || chapter > std::ssize(kChapters)) {
        return std::nullopt;
    }
    const Chapter& plan = kChapters.at(chapter - 1);
    Pack pack{plan.name, {}};
    const Sheet sheet = plan.sheet;
    std::map<int, std::vector<std::pair<int, Folds>>> rankedByPar;
    for (const Section& section : plan.sections) {
        auto& ranked = rankedByPar[section.par];
        if (ranked.empty()) {
            ranked = rankedPoolOf(section.par, sheet);
        }
        const std::size_t full = pack.puzzles.size() + section.count;
        for (auto next = ranked.begin(); next != ranked.end() && pack.puzzles.size() < full; ++next) {
            const Folds folds = upright(next->second, sheet);
            const Looks looks = looksOf(sheet.folded(folds), sheet);
            // The other sheets' ideas are all in the looks, which spares most proofs.
            if (!sheet.isSquare() && !section.showsIdea({{folds}, looks})) {
                continue;
            }
            const auto challenge = challengeIfShortest(folds, {}, sheet);
            if (challenge && section.showsIdea({*challenge, looks})) {
                pack.puzzles.push_back({shapeGoalOf(folds, sheet), challenge->solution, section.par, {}});
            }
        }
    }
    return pack;
}

} // namespace orime
