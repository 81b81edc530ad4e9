#include "app/ui/board/narration.h"

#include <map>

#include <QLocale>
#include <QStringList>

#include "game/mismatch.h"
#include "geometry/figure/cover.h"

namespace orime {

QString Narration::of(Fold fold) {
    const std::array directions{tr("to the right"), tr("up and right"),  tr("up"),   tr("up and left"),
                                tr("to the left"),  tr("down and left"), tr("down"), tr("down and right")};
    //: %1 is a direction, such as "to the left"; %2 is the crease's number.
    return tr("Fold %1 at line %2.")
        .arg(directions[static_cast<std::size_t>(fold.direction)])
        .arg(fold.crease);
}

QString Narration::of(Move move) {
    switch (move.kind) {
        case Move::Kind::Fold:
            return of(move.fold);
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
                             tr("Only the smaller side can fold over.")};
    return reasons[static_cast<std::size_t>(refusal)];
}

QString Narration::ofObstacle(const Attempt& attempt) {
    const Obstacle obstacle = attempt.position().progress().obstacle;
    if (const auto wrong = wrongCells(attempt.position().figure(), attempt.goal()->figure());
        !wrong.empty()) {
        return tr("The right size, but %n cell(s) with a cross differ from the target.", nullptr,
                  static_cast<int>(wrong.size()));
    }
    const std::array texts{QString(), tr("The right shape, in the wrong place. It must fill the outline."),
                           tr("Too little paper is left to make the target.")};
    return texts[static_cast<std::size_t>(obstacle)];
}

QString Narration::of(const Figure& figure, Mode mode) {
    switch (traitsOf(mode).surface) {
        case Surface::Guide:
            return ofOutline(figure);
        case Surface::Grid:
            break;
    }
    return ofGrid(figure);
}

QString Narration::nameOf(Ink dye) {
    const std::array colours{tr("red"),    tr("blue"), tr("yellow"), tr("green"),
                             tr("purple"), tr("cyan"), tr("pink"),   tr("brown")};
    return colours[dyeIndex(dye)];
}

QString Narration::ofOutline(const Figure& figure) {
    QStringList sentences;
    for (const Patch& piece : flattened(figure).patches) {
        sentences << tr("A shape with %n corner(s), at %1.", nullptr, static_cast<int>(piece.rings[0].size()))
                         .arg(ofCorners(piece.rings[0]));
        for (std::size_t hole = 1; hole < piece.rings.size(); ++hole) {
            sentences << tr("A hole with corners at %1.").arg(ofCorners(piece.rings[hole]));
        }
    }
    return sentences.join(u' ');
}

QString Narration::ofPlaceFromEnd(int foldsAfter) {
    return foldsAfter == 0 ? tr("last fold") : tr("%1 before the last").arg(foldsAfter);
}

QString Narration::prompt(Cue::Stage stage, const Scene& scene) {
    if (scene.overlay.isPicking && stage != Cue::Stage::Keys) {
        if (stage != Cue::Stage::Idle) {
            return tr("The side that you hold is mirrored over the line. Esc to cancel.");
        }
        return scene.overlay.ghost->picks().empty()
                   ? tr("Which of the marked edges was the last crease? Click it, or pull it open.")
                   : tr("Open another line to go further back, or return to folding.");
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
        case Cue::Stage::Idle:
            break;
    }
    return scene.handling.hasGuide ? tr("Pull the paper to fold it, or draw a crease from outside.")
                                   : tr("The smaller side folds over. What lands on top is what shows.");
}

QString Narration::ofGrid(const Figure& grid) {
    const Box box = grid.bounds();
    std::map<int, std::map<double, QString>> rows;
    for (const Patch& cell : grid.patches) {
        const Box place = cell.bounds();
        rows[qRound(box.max.y - place.min.y)][place.min.x] = nameOf(cell.ink);
    }
    QStringList sentences{tr("A grid %1 wide and %2 high.").arg(box.width()).arg(box.height())};
    for (const auto& [number, cells] : rows) {
        QStringList names;
        for (const auto& [x, name] : cells) {
            names << name;
        }
        sentences << tr("Row %1: %2.").arg(number).arg(names.join(QStringLiteral(", ")));
    }
    return sentences.join(u' ');
}

QString Narration::ofCorners(const Ring& ring) {
    const QLocale locale;
    QStringList corners;
    for (const Point corner : ring) {
        corners << tr("%1 across %2 up").arg(locale.toString(corner.x), locale.toString(corner.y));
    }
    return corners.join(QStringLiteral("; "));
}

} // namespace orime
