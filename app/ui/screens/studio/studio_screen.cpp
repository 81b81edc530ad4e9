#include "app/ui/screens/studio/studio_screen.h"

#include "app/ui/common/pack_list.h"
#include "app/ui/common/questions.h"
#include "app/ui/common/scroller.h"
#include "app/ui/screens/studio/workshop.h"

namespace orime {

StudioScreen::StudioScreen(Workshop& workshop) : PackScreen(workshop, PuzzleLibrary::kMyPuzzles.toString()) {
    PuzzleLibrary& library = workshop.library();
    auto* side = new QWidget;
    side->setFixedWidth(276);
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins({});
    column->setSpacing(8);
    const auto addButton = [&](const QString& text, Button::Kind kind, const std::function<void()>& action) {
        auto* button = new Button(text, kind);
        connect(button, &Button::clicked, this, action);
        column->addWidget(button);
        return button;
    };
    setFocusProxy(addButton(tr("Make a Shape puzzle"), Button::Kind::Primary,
                            [&] { workshop.showEditor(Mode::Shape); }));
    addButton(tr("Make a Colour puzzle"), Button::Kind::Primary, [&] { workshop.showEditor(Mode::Colour); });
    addButton(tr("Open a code or file…"), Button::Kind::Plain, [&] { workshop.showOpenMenu(); });

    column->addSpacing(kGap);
    column->addWidget(new Label(tr("Packs"), TextStyle::Caption));
    auto* packs =
        new PackList(library, workshop.profile(), [](const KeptPack& kept) { return !kept.isMyPuzzles(); });
    connect(packs, &PackList::chosen, &workshop, &Workshop::showPack);
    addButton(tr("New pack…"), Button::Kind::Plain, [this, &library] {
        Questions::askName(this, tr("New pack"), {}, [this, &library](const QString& name) {
            Questions::tryChange(this, [&] { library.createPack(name); });
        });
    });
    column->addWidget(new Scroller(packs), 1);
    columns()->addWidget(side);

    Label* faults = Label::paragraph({}, TextStyle::Small);
    faults->setTone(Tone::Warning);
    body()->addWidget(faults);
    const auto showFaults = [faults, &library] {
        faults->setHidden(library.faults().isEmpty());
        faults->setText(tr("%n file(s) could not be read, and will not be touched. %1", nullptr,
                           static_cast<int>(library.faults().size()))
                            .arg(library.faults().value(0)));
    };
    connect(&library, &PuzzleLibrary::changed, this, showFaults);
    showFaults();
    library.reload(); // another window may have added to it
}

} // namespace orime
