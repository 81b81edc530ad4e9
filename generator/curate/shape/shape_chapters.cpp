#include "generator/curate/shape/shape_chapters.h"

#include <algorithm>
#include <array>
#include <functional>
#include <tuple>

#include "generator/modes/shape/catalogue.h"
#include "generator/modes/shape/challenge.h"
#include "generator/modes/shape/sampling.h"
#include "generator/modes/shape/shape_goal.h"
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

const std::array<Chapter, 10> kChapters{{
    {"First folds",
     {{1, 12, isGentle}, {2, 72, [](const Specimen& c) { return isGentle(c) && c.notches == 0; }}}},
    {"Corners", {{3, 96, [](const Specimen& c) { return isGentle(c) && c.notches == 0; }}}},
    {"Overhangs",
     {{2, 24, overhangs}, {3, 60, [](const Specimen& c) { return overhangs(c) && c.orderedPairs < 2; }}}},
    {"Order matters",
     {{3, 84, [](const Specimen& c) { return c.largeFlaps == 0 && c.orderedPairs == 2 && c.ways == 1; }}}},
    {"The large side", {{2, 12, needsLargeFlap}, {3, 72, needsLargeFlap}}},
    {"Mirror images", {{4, 96, isSymmetric}}},
    {"Notches",
     {{4, 96, [](const Specimen& c) { return !c.isSymmetric && c.notches >= 2 && c.points <= 1; }}}},
    {"Beaks and tails",
     {{4, 48, [](const Specimen& c) { return !c.isSymmetric && c.points >= 2; }},
      {5, 48, [](const Specimen& c) { return !c.isSymmetric && c.points >= 2; }}}},
    {"Thinking backwards",
     {{5, 96, [](const Specimen& c) { return !c.yieldsToGreed && (c.isSymmetric || c.points < 2); }}}},
    {"Six folds", {{6, 96, [](const Specimen& c) { return c.notches > 0; }}}},
}};

/// Every shape of that par where they can be listed. Else many random ones, some of which have a lower par.
std::map<std::string, Folds> poolOf(int par) {
    constexpr int kTries = 400'000;
    if (par <= kMaxCataloguedPar) {
        return catalogueOf(par);
    }
    Random random(par);
    std::map<std::string, Folds> pool;
    for (const Folds& folds : sampleSequences(par, kTries, random)) {
        const Lattice target = Sheet::square().folded(folds);
        if (4 * (target & Sheet::square().region()).area() >= 3 * target.area()) {
            pool.emplace(shapeGoalOf(folds)->likeness(), folds);
        }
    }
    return pool;
}

/// Turned as a thing would stand: alike on the left and right if it can be, wide, and heavy at the bottom.
Folds upright(const Folds& folds) {
    const auto poise = [&folds](Symmetry symmetry) {
        const Lattice target = Sheet::square().folded(symmetry.apply(folds));
        const Reach reach = target.reach();
        const int middle = reach.towards(Direction::E) + reach.awayFrom(Direction::E);
        const int base = reach.awayFrom(Direction::N);
        int balance = 0;
        for (const int triangle : target.triangles()) {
            balance += 2 * (triangle % 64 / 4 + kBoardMin) + 1 - middle;
        }
        return std::tuple(balance == 0, (target & Lattice::borderOf({Direction::N, base})).area(), balance);
    };
    return std::ranges::max(kSymmetries, {}, poise).apply(folds);
}

} // namespace

std::optional<Pack> shapeCandidates(int chapter) {
    if (chapter < 1 || chapter > std::ssize(kChapters)) {
        return std::nullopt;
    }
    const Chapter& plan = kChapters.at(chapter - 1);
    Pack pack{plan.name, {}};
    for (const Section& section : plan.sections) {
        std::vector<std::pair<int, Folds>> ranked;
        for (const auto& [likeness, folds] : poolOf(section.par)) {
            if (const Looks looks = looksOf(Sheet::square().folded(folds)); looks.isPlayable()) {
                ranked.emplace_back(appealOf(looks), folds);
            }
        }
        std::ranges::sort(ranked, std::greater());
        const std::size_t full = pack.puzzles.size() + section.count;
        for (auto next = ranked.begin(); next != ranked.end() && pack.puzzles.size() < full; ++next) {
            const Folds folds = upright(next->second);
            const auto challenge = challengeIfShortest(folds, {});
            if (challenge && section.showsIdea({*challenge, looksOf(Sheet::square().folded(folds))})) {
                pack.puzzles.push_back({shapeGoalOf(folds), challenge->solution, section.par, {}});
            }
        }
    }
    return pack;
}

} // namespace orime
