#include "game/review.h"

namespace orime {

Reviewer::Reviewer(Puzzle puzzle, std::shared_ptr<const FoldTree> tree)
    : puzzle_(std::move(puzzle)), tree_(std::move(tree)) {}

Finding Reviewer::judge(int node, const SearchLimits& limits) {
    const Standing& before = standingOf((*tree_)[node].parent, limits);
    const std::optional<int> cost = standingOf(node, limits).cost;
    return {cost, cost > before.cost ? std::optional(before.finish.front()) : std::nullopt};
}

Finding Reviewer::explain(int node, const SearchLimits& limits) {
    Finding finding = judge(node, limits);
    if (!finding.better) {
        return finding;
    }
    const int parent = (*tree_)[node].parent;
    const ShortestFinishes& finishes =
        finishes_
            .try_emplace(parent, puzzle_.goal, (*tree_)[parent].paper, standings_.at(parent).finish, limits)
            .first->second;
    auto [better, reason] = finishes.explain((*tree_)[node].fold, limits);
    return {finding.cost, better, std::move(reason)};
}

std::optional<int> Reviewer::slip(const SearchLimits& limits) {
    // A node follows its parent, so the first that has a cost is one at which it rose from none.
    for (const bool stayed : {true, false}) {
        for (int node = 1; node < tree_->size(); ++node) {
            if ((*tree_)[node].stayed != stayed) {
                continue;
            }
            if (const std::optional<int> cost = standingOf(node, limits).cost; cost != 0) {
                return cost ? std::optional(node) : std::nullopt;
            }
        }
    }
    return std::nullopt;
}

const Reviewer::Standing& Reviewer::standingOf(int node, const SearchLimits& limits) {
    if (!standings_.contains(node)) {
        standings_.emplace(node, node == FoldTree::kFlatSheet ? ofFlatSheet(limits) : search(node, limits));
    }
    return standings_.at(node);
}

Reviewer::Standing Reviewer::ofFlatSheet(const SearchLimits& limits) const {
    if (puzzle_.hasShortestSolution()) {
        return {0, *puzzle_.solution};
    }
    const SearchResult found = solve(puzzle_, {.budget = limits.budget, .stop = limits.stop});
    return found.folds && found.proven ? Standing{0, *found.folds} : Standing();
}

Reviewer::Standing Reviewer::search(int node, const SearchLimits& limits) {
    const FoldTree::Node& made = (*tree_)[node];
    const Standing& before = standingOf(made.parent, limits);
    // No fold can lower the cost, or the paper before it would have had a shorter finish.
    if (!before.cost || before.cost == kMostCost) {
        return {before.cost};
    }
    if (made.fold == before.finish.front()) {
        return {before.cost, {before.finish.begin() + 1, before.finish.end()}};
    }
    const int leftAtPar = static_cast<int>(before.finish.size()) - 1 - *before.cost;
    const SearchResult found =
        made.paper->shortestFinish({leftAtPar + kMostCost - 1, limits.budget, limits.stop});
    if (!found.proven) {
        return {};
    }
    return found.folds ? Standing{static_cast<int>(found.folds->size()) - leftAtPar, *found.folds}
                       : Standing{kMostCost};
}

HintReason explainHint(const Puzzle& puzzle, const Folds& made, const Hint& hint,
                       const SearchLimits& limits) {
    if (hint.undos > 0) {
        const Moves log = logOf(Folds(made.begin(), made.end() - hint.undos + 1));
        const auto tree = std::make_shared<const FoldTree>(puzzle.goal, log);
        return {.against = Reviewer(puzzle, tree).explain(tree->size() - 1, limits).reason};
    }
    const PositionPtr paper = replay(*puzzle.goal, made);
    const int par = puzzle.fewestKnownFolds();
    std::optional<Folds> finish =
        paper->after(hint.fold)
            ->shortestFinish({par - static_cast<int>(made.size()), limits.budget, limits.stop})
            .folds;
    if (!finish) {
        return {};
    }
    finish->insert(finish->begin(), hint.fold);
    return {.becomes = partMadeByFlap(*puzzle.goal, *paper, *finish),
            .foldsAfter = static_cast<int>(finish->size()) - 1};
}

} // namespace orime
