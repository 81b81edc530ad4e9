#include "app/ui/screens/studio/studio_screen.h"

#include "app/player/progress/mode_names.h"
#include "app/ui/common/questions.h"
#include "app/ui/puzzles/pack_list.h"

namespace orime {

StudioScreen::StudioScreen(PuzzleLibrary& library, Profile& profile)
    : PackScreen(library, profile, library.find(PuzzleLibrary::kMyPuzzles.toString())) {
    auto* side = new QWidget;
    side->setFixedWidth(276);
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins({});
    column->setSpacing(8);
    for (const Mode mode : kModes) {
        placeButton(column, tr("Make a %1 puzzle").arg(titleOf(mode)), Button::Kind::Primary,
                    [this, mode] { emit draftRequested(mode); });
    }
    placeButton(column, tr("Draw a shape"), Button::Kind::Primary, [this] { emit drawingRequested(); });
    setFirstFocus(column->itemAt(0)->widget());
    placeButton(column, tr("Open a code or file…"), Button::Kind::Plain, [this] { emit openRequested(); });

    column->addSpacing(kGap);
    column->addWidget(new Label(tr("Packs"), TextStyle::Caption));
    auto* packs = new PackList(library, profile, [](const KeptPack& kept) { return !kept.isMyPuzzles(); });
    connect(packs, &PackList::chosen, this, &StudioScreen::packRequested);
    placeButton(column, tr("New pack…"), Button::Kind::Plain, [this, &library] {
        Questions::askName(this, tr("New pack"), {},
                           [&library](const QString& name) { library.createPack(name); });
    });
    column->addWidget(packs, 1);
    columns()->addWidget(side);
}

} // namespace orime
