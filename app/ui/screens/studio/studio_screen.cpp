#include "app/ui/screens/studio/studio_screen.h"

#include "app/player/progress/mode_names.h"
#include "app/ui/common/controls/scroller.h"
#include "app/ui/common/questions.h"
#include "app/ui/puzzles/pack_list.h"

namespace orime {

StudioScreen::StudioScreen(PuzzleLibrary& library, Profile& profile)
    : PackScreen(library, profile, library.myPuzzles()) {
    auto* column = new QVBoxLayout;
    auto* side = new Scroller(column);
    side->setFixedWidth(276);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(new Label(tr("Fold a puzzle"), TextStyle::Caption));
    QHBoxLayout* pair = nullptr;
    for (const Mode mode : kModes) {
        if (pair == nullptr || pair->count() == 2) {
            pair = new QHBoxLayout;
            column->addLayout(pair);
        }
        Button* button = placeButton(pair, titleOf(mode), Button::Kind::Primary,
                                     [this, mode] { emit draftRequested(mode); });
        button->setAccessibleName(tr("Make a %1 puzzle").arg(titleOf(mode)));
        pair->setStretchFactor(button, 1);
        if (mode == kModes.front()) {
            setFirstFocus(button);
        }
    }
    placeButton(column, tr("Draw a shape"), Button::Kind::Plain, [this] { emit drawingRequested(); });
    placeButton(column, tr("Paint a pattern to cut"), Button::Kind::Plain,
                [this] { emit patternRequested(); });
    column->addSpacing(kGap);
    placeButton(column, tr("Open a code or file…"), Button::Kind::Plain, [this] { emit openRequested(); });

    placeButton(column, tr("New pack…"), Button::Kind::Plain, [this, &library] {
        Questions::askName(this, tr("New pack"), {},
                           [&library](const QString& name) { library.createPack(name); });
    });

    auto* caption = new Label(tr("Packs"), TextStyle::Caption);
    auto* packs = new PackList(library, profile, [](const KeptPack& kept) { return !kept.isMyPuzzles(); });
    connect(packs, &PackList::chosen, this, &StudioScreen::packRequested);
    column->addWidget(caption);
    column->addWidget(packs, 1);
    column->addStretch();
    const auto showIfAny = [caption, packs] {
        packs->setHidden(packs->model()->rowCount() == 0);
        caption->setHidden(packs->isHidden());
    };
    connect(packs->model(), &QAbstractItemModel::modelReset, this, showIfAny);
    showIfAny();
    columns()->addWidget(side);
}

} // namespace orime
