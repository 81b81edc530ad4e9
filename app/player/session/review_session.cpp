#include "app/player/session/review_session.h"

namespace orime {
namespace {

/// Only a shared puzzle of very many folds comes near the budget.
SearchLimits reviewLimits(const std::stop_token& stop) {
    return {.budget = std::chrono::seconds(8), .stop = stop};
}

} // namespace

ReviewSession::ReviewSession(Puzzle puzzle, const Moves& moves, Finds finds)
    : puzzle_(std::move(puzzle)),
      tree_(std::make_shared<const FoldTree>(puzzle_.goal, moves)),
      reviewer_(std::make_shared<Reviewer>(puzzle_, tree_)),
      findings_(tree_->size()),
      settled_(tree_->size()) {
    for (int node = 1; finds == Finds::Everything && node < tree_->size(); ++node) {
        tasks_.push_back({node});
    }
    worker_.run(
        [reviewer = reviewer_](const std::stop_token& stop) {
            const std::optional<int> slip = reviewer->slip(reviewLimits(stop));
            return std::pair(slip, slip ? reviewer->judge(*slip) : Finding());
        },
        [this](const std::pair<std::optional<int>, Finding>& first) {
            slip_ = first.first;
            if (slip_) {
                findings_[*slip_] = first.second;
            }
            workOn();
            emit slipFound();
        });
}

void ReviewSession::hurry(int node) {
    // The worker runs for as long as any fold is not settled.
    if (node != FoldTree::kFlatSheet && !isSettled(node)) {
        tasks_.push_front({node, true});
    }
}

void ReviewSession::workOn() {
    while (!tasks_.empty() && isSettled(tasks_.front().node)) {
        tasks_.pop_front();
    }
    if (tasks_.empty()) {
        return;
    }
    const Task task = tasks_.front();
    tasks_.pop_front();
    worker_.run(
        [reviewer = reviewer_, task](const std::stop_token& stop) {
            return task.seeksReason ? reviewer->explain(task.node, reviewLimits(stop))
                                    : reviewer->judge(task.node, reviewLimits(stop));
        },
        [this, task](const Finding& finding) { note(task, finding); });
}

void ReviewSession::note(Task task, const Finding& finding) {
    findings_[task.node] = finding;
    settled_[task.node] = task.seeksReason || !finding.better;
    if (!isSettled(task.node)) {
        tasks_.push_back({task.node, true});
    }
    workOn();
    emit found(task.node);
}

} // namespace orime
