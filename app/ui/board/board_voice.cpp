#include "app/ui/board/board_voice.h"

#include <utility>

#include "app/ui/board/description.h"
#include "app/ui/board/narration.h"
#include "app/ui/common/actions.h"
#include "app/ui/common/speech.h"
#include "geometry/figure/cover.h"

namespace orime {

BoardVoice::BoardVoice(Board* board) : QObject(board), board_(board) {
    board->setAccessibleDescription(
        tr("Arrows start a crease. %1 speaks the target, %2 the paper, and %3 how they differ. %4 explores.")
            .arg(Actions::keysText(Command::ReadTarget), Actions::keysText(Command::ReadPaper),
                 Actions::keysText(Command::ReadDifference), Actions::keysText(Command::Explore)));
    Actions::add(Command::ReadTarget, board, [board] { announce(board, targetOf(*board)); });
    Actions::add(Command::ReadPaper, board, [board] {
        const Scene& scene = board->scene();
        const QString above = paperOf(*board);
        announce(board, scene.paper.facesMatter
                            ? tr("%1 Underneath: %2")
                                  .arg(above, Description::ofTones(pictureOf(undersideOf(scene.paper))))
                            : above);
    });
    Actions::add(Command::ReadDifference, board, [board] {
        const Scene& scene = board->scene();
        announce(board, board->target().patches.empty()
                            ? targetOf(*board)
                            : Description::ofDifference(scene.paper, board->target(), scene.mode));
    });
    connect(board, &Board::cueChanged, this, &BoardVoice::speakCue);
}

QString BoardVoice::targetOf(const Board& board) {
    return board.target().patches.empty()
               ? tr("What you fold here becomes the target.")
               : tr("Target: %1").arg(Description::of(board.target(), board.scene().mode));
}

QString BoardVoice::paperOf(const Board& board) {
    return tr("Paper: %1").arg(Description::of(board.scene().paper, board.scene().mode));
}

void BoardVoice::speakCue() {
    const Cue& cue = board_->cue();
    const bool isNew = std::exchange(stage_, cue.stage) != cue.stage;
    const QString keys = u' ' + Narration::prompt(cue.stage, board_->scene());
    if (cue.stage == Cue::Stage::Keys) {
        // The description has done its job, and would be read at each return of the focus.
        board_->setAccessibleDescription({});
        announce(board_, wordsFor(*cue.crease) + (std::exchange(hasToldOfKeys_, true) ? QString() : keys));
    } else if (cue.cell) {
        announce(board_, Description::ofCell(*cue.cell, board_->scene(), board_->target()) +
                             (isNew ? keys : QString()));
    }
}

QString BoardVoice::wordsFor(Fold crease) const {
    const Scene& scene = board_->scene();
    if (scene.overlay.isPicking) {
        return Narration::ofOpening(crease, scene);
    }
    if (scene.overlay.isCutting) {
        return Narration::ofCut(crease);
    }
    return (Narration::of(crease) + u' ' + Narration::ofOutcome(crease, scene)).trimmed();
}

} // namespace orime
