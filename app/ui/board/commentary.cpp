#include "app/ui/board/commentary.h"

#include <stdexcept>

#include "app/ui/board/description.h"
#include "app/ui/board/scene.h"

namespace orime {

QString Commentary::of(const FoldTree::Node& made, const Finding& finding) {
    if (!finding.cost) {
        return tr("The search ran out of time at fold %1.").arg(made.depth);
    }
    if (finding.better) {
        return (finding.cost == 1 ? tr("Fold %1 cost one fold over par.")
                                  : tr("Fold %1 left no way to win within one fold of par."))
            .arg(made.depth);
    }
    if (finding.cost == 0) {
        return (made.paper->solved() ? tr("Fold %1 won at par.") : tr("Fold %1 kept par in reach."))
            .arg(made.depth);
    }
    return (finding.cost == 1 ? tr("Par had been lost earlier, and fold %1 lost no more.")
                              : tr("The way had been lost before fold %1."))
        .arg(made.depth);
}

QString Commentary::of(const Reason& reason) {
    using enum Reason::Kind;
    const int left = reason.foldsLeft;
    switch (reason.kind) {
        case TooLittlePaper:
            return tr("It leaves too little paper to make the target, and every further fold loses more.");
        case TooMuchPaper:
            return left == 0
                       ? tr("It had to be the last fold, and it leaves too much paper.")
                       : tr("It leaves too much paper. A fold at most halves it, and only %n fold(s) may "
                            "follow.",
                            nullptr, left);
        case OutOfReach:
            return tr(
                "The target reaches from one marked line to the other. The paper no longer spans that "
                "far, and no fold makes it longer.");
        case WrongFace:
            return left == 0
                       ? tr("It makes the outline, but the wrong face shows in the marked part.")
                       : tr("The outline can still be made in time, but never with the right faces. The "
                            "marked part is what one such way gets wrong.");
        case NeededRow:
            return tr("It covers what row %1 of the target needs. No row that is left can become it.")
                .arg(reason.number);
        case NeededColumn:
            return tr("It covers what column %1 of the target needs. No column that is left can become it.")
                .arg(reason.number);
        case OutOfOrder:
            return tr(
                "The marked colours of the target are still in the paper, but can no longer be lined up "
                "in time.");
        case TooManyLines:
            return left == 0
                       ? tr("It had to be the last fold, and the marked lines are still apart.")
                       : tr("It leaves %1 lines. A fold at most halves them, and only %n fold(s) may follow.",
                            nullptr, left)
                             .arg(reason.number);
        case NoMirror:
            return tr(
                "It leaves no good mirror: no fold from here lays enough of the marked lines on each other.");
        case Needless:
            return tr("It was not needed: the same folds win with it and without it.");
        case TooEarly:
            return tr(
                "It came too early. A shortest way makes this very fold, but only after the better one.");
        case BuriedFlap:
            return tr(
                "It buries paper that is needed. Every shortest way makes the marked part of the target "
                "from that flap alone.");
    }
    throw std::logic_error("no such reason");
}

QString Commentary::of(const HintReason& reason) {
    if (reason.against) {
        //: %1 is a reason, such as "It came too early."
        return tr("The fold after that step is the trouble. %1").arg(of(*reason.against));
    }
    const QString way =
        reason.foldsAfter > 0 ? tr("Then %n more fold(s) can win.", nullptr, reason.foldsAfter) : QString();
    return reason.becomes.isEmpty()
               ? way
               : (tr("Its flap will become the marked part of the target.") + u' ' + way).trimmed();
}

QString Commentary::placeOf(const Evidence& evidence, Mode mode) {
    const Lattice marked = evidence.target | evidence.paper;
    return marked.isEmpty() || !Handling::of(mode).hasGuide
               ? QString()
               : tr("Marked: %1").arg(Description::ofOutline(marked));
}

Evidence Commentary::evidenceOf(const HintReason& reason) {
    return reason.against ? reason.against->evidence : Evidence{.target = reason.becomes};
}

} // namespace orime
