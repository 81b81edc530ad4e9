#pragma once

#include <deque>

#include <QObject>

#include "app/player/async/background.h"
#include "game/review.h"

namespace orime {

/// A review as a screen drives it. A worker finds first the slip, then every cost, and then the reasons, and
/// each is told as it comes. It can be deleted at any time, and does not wait.
class ReviewSession : public QObject {
    Q_OBJECT

public:
    enum class Finds : std::uint8_t { Slip, Everything };

    /// Throws InputError if the moves cannot be made.
    ReviewSession(Puzzle puzzle, const Moves& moves, Finds finds = Finds::Everything);

    const Puzzle& puzzle() const { return puzzle_; }
    const FoldTree& tree() const { return *tree_; }

    /// Nothing until it has come.
    const std::optional<Finding>& findingOf(int node) const { return findings_.at(node); }
    /// Whether any reason against it has come too.
    bool isSettled(int node) const { return settled_.at(node); }

    /// The fold that put par out of reach, from slipFound() on.
    std::optional<int> slip() const { return slip_; }

    /// Works on that fold next.
    void hurry(int node);

    bool isDone() const { return !worker_.isRunning(); }

signals:
    void slipFound();
    void found(int node);

private:
    struct Task {
        int node = 0;
        bool seeksReason = false;
    };

    void note(Task task, const Finding& finding);
    void workOn();

    Puzzle puzzle_;
    std::shared_ptr<const FoldTree> tree_;
    std::shared_ptr<Reviewer> reviewer_; ///< for the worker alone
    std::vector<std::optional<Finding>> findings_;
    std::vector<bool> settled_;
    std::optional<int> slip_;
    std::deque<Task> tasks_;
    Background worker_;
};

} // namespace orime
