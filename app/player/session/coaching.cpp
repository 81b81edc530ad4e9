#include "app/player/session/coaching.h"

#include <algorithm>

namespace orime {
namespace {

/// The step of a lesson that the player has reached.
struct Guidance {
    int step = 0; ///< the picks come first, and then the folds
    Fold fold;
    bool isPick = false;
};

/// A lesson leads through that many picks, from the solution's last fold backwards, and then along the
/// solution. Nothing if the player has left its way, or has come to its end.
std::optional<Guidance> guidanceAlong(const Folds& solution, int picksTaught, const Folds& picked,
                                      const Folds& made) {
    const auto picks = static_cast<int>(picked.size());
    if (made.empty() && picksTaught > 0) {
        if (picks > picksTaught || !std::equal(picked.begin(), picked.end(), solution.rbegin())) {
            return std::nullopt;
        }
        if (picks < picksTaught) {
            return Guidance{.step = picks, .fold = solution.rbegin()[picks], .isPick = true};
        }
    }
    const auto [strayed, next] = std::ranges::mismatch(made, solution);
    if (strayed != made.end() || next == solution.end()) {
        return std::nullopt;
    }
    return Guidance{.step = picksTaught + static_cast<int>(made.size()), .fold = *next};
}

} // namespace

Coaching Coaching::of(const Lesson& lesson, const PlaySession& session, FoldSide side, bool isPicking) {
    const Folds& made = session.attempt().folds();
    const QStringList& tips = lesson.tips;
    if (!lesson.showsHand) {
        const bool isOver = isPicking || (lesson.offer && !made.empty());
        return isOver ? Coaching() : Coaching{tips.value(0), lesson.offer ? Offer::Tutorial : Offer::Nothing};
    }
    const std::optional<Guidance> guidance =
        guidanceAlong(session.puzzle().solution.value(), lesson.picks, session.pencil().notes().ghost, made);
    if (!guidance && tips.size() > 1) {
        return {tr("You have left the lesson’s way. Undo brings the hand back.")};
    }
    if (!guidance) {
        // In a level, another way may be as good, until its folds are used up.
        const bool hasMissed = !session.attempt().solved() && std::ssize(made) >= session.par();
        return hasMissed ? Coaching{tr("That is not it yet. Undoing is free, and brings the hand back."),
                                    Offer::Undo}
                         : Coaching{tips.value(0)};
    }
    if (guidance->isPick != isPicking) {
        return {isPicking ? tr("The ghost now takes in most of the sheet, so little is left to find.")
                          : tr("A hard target is easier to see from its last fold."),
                Offer::SwitchPicking};
    }
    if (guidance->fold.side != side) {
        return {guidance->fold.isBehind() ? tr("This fold must go behind the paper. Switch to that first.")
                                          : tr("This fold must go in front. Switch to that first."),
                Offer::SwitchSide};
    }
    const Fold gesture = isPicking ? guidance->fold.reversed() : guidance->fold;
    return {.tip = tips.value(guidance->step, tips.value(tips.size() - 1)),
            .hand = session.hint() ? std::nullopt : std::optional(gesture)};
}

} // namespace orime
