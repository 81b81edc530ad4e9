#include "app/ui/board/side_switch.h"

#include <QHBoxLayout>

#include "app/ui/common/actions.h"
#include "app/ui/common/controls/radio_group.h"
#include "app/ui/common/speech.h"

namespace orime {

SideSwitch::SideSwitch(Board* board) {
    setAccessibleName(tr("Where folds go"));
    auto* group = new QButtonGroup(this);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(8);
    for (const FoldSide side : kFoldSides) {
        auto* tile = new RadioTile(nameOf(side));
        group->addButton(tile, static_cast<int>(side));
        row->addWidget(tile, 1);
        connect(tile, &RadioTile::clicked, board, [board, side] { board->setSide(side); });
    }
    const auto follow = [board, group] { group->button(static_cast<int>(board->side()))->setChecked(true); };
    connect(board, &Board::sideChanged, this, follow);
    connect(board, &Board::paperChanged, this, follow);
    follow();

    Actions::add(Command::SwitchSide, this, [this, board] {
        board->setSide(board->side() == FoldSide::Behind ? FoldSide::InFront : FoldSide::Behind);
        if (board->cue().stage != Cue::Stage::Keys) { // or else the crease is spoken, with its side
            announce(this, nameOf(board->side()));
        }
    });
}

QString SideSwitch::nameOf(FoldSide side) {
    return side == FoldSide::Behind ? tr("Behind") : tr("In front");
}

} // namespace orime
