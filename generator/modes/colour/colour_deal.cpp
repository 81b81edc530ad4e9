#include "generator/modes/colour/colour_deal.h"

#include <algorithm>
#include <array>

#include "generator/modes/colour/colour_goal.h"
#include "generator/modes/colour/colour_measures.h"
#include "generator/modes/colour/unfolding.h"

namespace orime {
namespace {

constexpr int kCandidates = 24;

/// After this many repeats of what is to be avoided, unused puzzles are taken to have run out.
constexpr int kMaxAvoided = 1000;

struct Range {
    int least = 0;
    int most = 0;
};

/// The sheets of one par.
struct Format {
    Range width;
    Range height;
    Range colours;
};

constexpr std::array<Format, kMaxDealtPar> kFormats{{
    {{4, 7}, {1, 3}, {3, 4}},
    {{5, 8}, {1, 5}, {4, 4}},
    {{6, 9}, {3, 5}, {4, 5}},
    {{7, 10}, {5, 7}, {4, 5}},
    {{8, 11}, {6, 9}, {4, 6}},
    {{10, 12}, {8, 12}, {4, 7}},
}};

/// A route of exactly that many folds that leaves enough lines to make a pattern; null if there is none.
const Route* pickRoute(int length, int folds, int leastSize, Random& random) {
    std::vector<const Route*> routes;
    for (int size = std::min(leastSize, length); size <= length; ++size) {
        for (const Route& route : routesOf(length, size)) {
            if (route.cost() == folds) {
                routes.push_back(&route);
            }
        }
    }
    return routes.empty() ? nullptr : random.pick(routes);
}

/// The sizes and the number of colours. They are drawn once a deal, lest the score always favour the same.
Unfolding pickSheet(const DealRequest& request, Random& random) {
    const Format& format = kFormats.at(request.par - 1);
    const auto pickSide = [&](Range range) {
        return random.between(range.least,
                              request.gentle ? range.most - (range.most - range.least) / 3 : range.most);
    };
    Unfolding plan;
    plan.width = pickSide(format.width);
    plan.height = pickSide(format.height);
    // More colours make each line easier to recognise.
    plan.colours = random.between(format.colours.least, format.colours.most) + (request.gentle ? 1 : 0);
    return plan;
}

/// Fills in the folds and what to plant; false if the sheet cannot take the folds that were drawn.
bool pickFolds(Unfolding& plan, const DealRequest& request, Random& random) {
    const int par = request.par;
    const int rowFolds = plan.height < 3 ? 0 : random.between(par > 1 ? 1 : 0, (par + 1) / 2);
    plan.pairing.columns = pickRoute(plan.width, par - rowFolds, 3, random);
    plan.pairing.rows = pickRoute(plan.height, rowFolds, par < 4 && plan.height < 5 ? 2 : 3, random);
    plan.falseSymmetries = request.gentle ? 0 : random.between(par > 2 ? 1 : 0, (par + 1) / 2);
    plan.repeats = request.gentle ? 0 : random.between(par / 2, par - 1);
    plan.nearMisses = request.gentle ? random.below(2) : random.between(1, (par + 2) / 2);
    return plan.pairing.columns != nullptr && plan.pairing.rows != nullptr;
}

/// Uses the colours about equally.
ColourSheet paintTarget(const Unfolding& plan, Random& random) {
    const std::size_t width = plan.pairing.columns->lines.size();
    ColourRows rows(plan.pairing.rows->lines.size());
    std::vector<char> cells(width * rows.size());
    int next = random.below(plan.colours);
    std::ranges::generate(cells, [&] { return static_cast<char>('A' + next++ % plan.colours); });
    random.shuffle(cells);
    for (std::size_t i = 0; i < cells.size(); ++i) {
        rows[i / width] += cells[i];
    }
    return ColourSheet(rows);
}

/// By how many cells in a hundred the commonest colour exceeds an even share.
int imbalanceOf(const ColourSheet& sheet, int colours) {
    std::array<int, kColourCount> counts{};
    for (const std::string& row : sheet.rows()) {
        for (const char colour : row) {
            ++counts.at(colour - 'A');
        }
    }
    return 100 * std::ranges::max(counts) / (sheet.width() * sheet.height()) - 100 / colours;
}

/// How many cells in a hundred are like both their left and lower neighbours: blots, which look dull.
int blotsOf(const ColourSheet& sheet) {
    int count = 0;
    for (int row = 1; row < sheet.height(); ++row) {
        for (int column = 1; column < sheet.width(); ++column) {
            const char colour = sheet.at(column, row);
            count += colour == sheet.at(column - 1, row) && colour == sheet.at(column, row - 1) ? 1 : 0;
        }
    }
    return 100 * count / (sheet.width() * sheet.height());
}

int scoreOf(const ColourMeasures& measures, bool gentle) {
    const int folds =
        3 * measures.unevenFolds + 4 * std::min(measures.decisiveFolds, 1) - 3 * measures.thinFolds;
    if (gentle) {
        return folds + 2 * std::min(measures.solutions, 3) - 3 * measures.returns - measures.lookalikes;
    }
    return folds - 4 * (measures.solutions - 1) + 2 * std::min(measures.returns, 3) +
           2 * std::min(measures.lookalikes, measures.par()) + 2 * std::min(measures.nearMisses, 3);
}

} // namespace

std::optional<Puzzle> dealColour(const DealRequest& request, Random& random, const std::stop_token& stop) {
    Unfolding plan = pickSheet(request, random);
    std::optional<ColourGoal> best;
    int bestScore = 0;
    int avoided = 0;
    for (int candidates = 0; candidates < kCandidates;) {
        if (stop.stop_requested()) {
            return std::nullopt;
        }
        if (!pickFolds(plan, request, random)) {
            continue;
        }
        const ColourSheet target = paintTarget(plan, random);
        const ColourGoal goal(unfold(target, plan, random), target);
        const ColourMeasures measures = measure(goal.sheet(), target).value();
        if (measures.par() != request.par || isMirrorSymmetric(goal.sheet()) || isMirrorSymmetric(target)) {
            continue;
        }
        if (!request.avoid.empty() && request.avoid.contains(goal.likeness()) && ++avoided < kMaxAvoided) {
            plan = pickSheet(request, random); // the smallest sheets are few, and can all be used up
            continue;
        }
        ++candidates;
        const int score = scoreOf(measures, request.gentle) -
                          (imbalanceOf(goal.sheet(), plan.colours) + blotsOf(goal.sheet())) / 2;
        if (!best || score > bestScore) {
            best = goal;
            bestScore = score;
        }
    }
    return colourPuzzleOf(best->sheet(), best->target());
}

} // namespace orime
