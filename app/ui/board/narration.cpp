#include "app/ui/board/narration.h"

#include <array>

#include "game/mismatch.h"

namespace orime {

QString Narration::nameOf(Direction direction) {
    const std::array directions{tr("to the right"), tr("up and right"),  tr("up"),   tr("up and left"),
                                tr("to the left"),  tr("down and left"), tr("down"), tr("down and right")};
    return directions[static_cast<std::size_t>(direction)];
}

QString Narration::of(Fold fold) {
    //: %1 is a direction, such as "to the left"; %2 is the crease's number.
    return (fold.isBehind() ? tr("Fold behind, %1 at line %2.") : tr("Fold %1 at line %2."))
        .arg(nameOf(fold.direction))
        .arg(fold.crease);
}

QString Narration::ofOpening(Fold fold, const Scene& scene) {
    const QString line = tr("Open %1 at line %2.").arg(nameOf(fold.direction)).arg(fold.crease);
    if (!scene.allows(fold)) {
        return line;
    }
    const int percent = scene.overlay.ghost->after(fold.reversed()).percentFor(*scene.position);
    return line + u' ' + tr("The match would be %1%.").arg(percent);
}

QString Narration::ofCut(Fold cut) {
    //: %1 is a direction, such as "to the left".
    return tr("Cut at line %2, and lose the part that lies %1.")
        .arg(nameOf(cut.reversed().direction))
        .arg(cut.crease);
}

QString Narration::of(const Progress& progress) {
    if (progress.lines) {
        return tr("%n line(s) to bring together.", nullptr, *progress.lines);
    }
    return progress.percent ? tr("Match %1%.").arg(*progress.percent) : QString();
}

QString Narration::ofOutcome(Fold fold, const Scene& scene) {
    if (const std::optional<Refusal> refusal = scene.refusal(fold)) {
        return of(*refusal);
    }
    if (scene.paper.scrap) {
        return tr("That would leave %n line(s).", nullptr,
                  scene.position->after(fold)->progress().lines.value());
    }
    const std::optional<int> percent =
        scene.handling.marksTarget ? scene.position->after(fold)->progress().percent : std::nullopt;
    return percent ? tr("The match would be %1%.").arg(*percent) : QString();
}

QString Narration::of(Move move) {
    switch (move.kind) {
        case Move::Kind::Fold:
            return tr("Folded.");
        case Move::Kind::Undo:
            return tr("Fold undone.");
        case Move::Kind::Reset:
            return tr("The sheet is flat again.");
        case Move::Kind::Hint:
        case Move::Kind::LastHint:
            break;
    }
    return {};
}

QString Narration::of(Refusal refusal) {
    const std::array reasons{tr("That crease misses the paper: it needs paper on both sides."),
                             tr("The flap would land off the board."),
                             tr("This sheet folds only along its grid."),
                             tr("Only the smaller side can fold over."),
                             tr("Only two-tone paper folds behind."),
                             tr("That would lay paper to keep on paper to lose.")};
    return reasons[static_cast<std::size_t>(refusal)];
}

QString Narration::ofObstacle(const Attempt& attempt) {
    const Obstacle obstacle = attempt.position().progress().obstacle;
    if (const auto wrong = wrongCells(attempt.position().figure(), attempt.goal()->figure());
        !wrong.empty()) {
        return tr("The right size, but %n cell(s) with a cross differ from the target.", nullptr,
                  static_cast<int>(wrong.size()));
    }
    const std::array texts{
        QString(), tr("The right shape, in the wrong place. It must fill the outline."),
        tr("Too little paper is left to make the target."),
        tr("The right outline, but the wrong face shows inside the rims."),
        tr("The edges lie on one line, but a cut along it would leave both kinds of paper on one side.")};
    return texts[static_cast<std::size_t>(obstacle)];
}

QString Narration::ofPercent(int percent) {
    return tr("%L1%").arg(percent);
}

QString Narration::ofMarks(const Outlook& outlook) {
    QStringList marks;
    if (!outlook.lacking.isEmpty()) {
        marks << tr("Each striped place needs paper, there or at its mirror image.");
    } else if (!outlook.needed.isEmpty()) {
        marks << tr("Paper must stay where the ghost is darker.");
    }
    if (!(outlook.above.outline | outlook.below.outline).isEmpty()) {
        marks << tr("A dot is a face that must show, and a ring one that must lie underneath.");
    }
    return marks.join(u' ');
}

QString Narration::ofPlaceFromEnd(int foldsAfter) {
    return foldsAfter == 0 ? tr("last fold") : tr("%1 before the last").arg(foldsAfter);
}

QString Narration::promptToCut(Cue::Stage stage) {
    if (stage == Cue::Stage::Keys) {
        return tr("Arrows slide the cut, Space turns it, F swaps sides, Enter cuts.");
    }
    return stage == Cue::Stage::Choosing ? tr("Choose the side to lose. Esc to cancel.")
                                         : tr("Drag across the paper to draw the cut.");
}

QString Narration::prompt(Cue::Stage stage, const Scene& scene) {
    if (scene.overlay.isCutting && stage != Cue::Stage::Exploring) {
        return promptToCut(stage);
    }
    if (scene.overlay.isPicking && stage != Cue::Stage::Keys && stage != Cue::Stage::Exploring) {
        if (stage != Cue::Stage::Idle) {
            return tr("The side that you hold is mirrored over the line. Esc to cancel.");
        }
        const Ghost& ghost = scene.overlay.ghost.value();
        if (ghost.picks().empty()) {
            return tr("Which of the marked edges was the last crease? Click it, or pull it open.");
        }
        const QString next =
            tr("Folded on these lines, the paper would match %1%. Open another, or return to folding.");
        return (next.arg(ghost.percentFor(*scene.position)) + u' ' +
                ofMarks(ghost.outlookFor(*scene.position)))
            .trimmed();
    }
    switch (stage) {
        case Cue::Stage::Pulling:
            return tr("Let go to fold. Esc or drag back to cancel.");
        case Cue::Stage::Drawing:
            return tr("Drag across the paper, and let go to lay a crease.");
        case Cue::Stage::Choosing:
            return tr("Choose which way to fold. Esc to cancel.");
        case Cue::Stage::Keys:
            return tr("Arrows slide the crease, Space turns it, F swaps sides, Enter folds.");
        case Cue::Stage::Exploring:
            return tr("Arrows move from cell to cell. Esc to stop.");
        case Cue::Stage::Idle:
            break;
    }
    if (scene.paper.scrap) {
        return tr("Fold until one straight cut would take away all the striped paper.");
    }
    if (scene.handling.foldsBehind) {
        return tr("Pull the paper to fold it. B, or Shift held, folds behind.");
    }
    return scene.handling.hasGuide ? tr("Pull the paper to fold it, or draw a crease from outside.")
                                   : tr("The smaller side folds over. What lands on top is what shows.");
}

} // namespace orime
