#include "app/ui/screens/studio/pack_screen.h"

#include <QGridLayout>

#include "app/ui/common/dialog.h"
#include "app/ui/common/pack_list.h"
#include "app/ui/common/questions.h"
#include "app/ui/common/scroller.h"
#include "app/ui/screens/studio/workshop.h"

namespace orime {

PackScreen::PackScreen(Workshop& workshop, const QString& id)
    : workshop_(workshop),
      kept_(workshop.library().find(id)),
      columns_(new QHBoxLayout),
      grid_(new PuzzleGrid(workshop.profile())),
      empty_(Label::paragraph(
          kept_->isMyPuzzles()
              ? tr("Fold a puzzle of your own, and keep it here.")
              : tr("This pack is empty. Choose one of your puzzles, and add it to the pack."))),
      share_(new Button(tr("Share all…"))) {
    PuzzleLibrary& library = workshop.library();
    if (!kept_->isMyPuzzles() && !kept_->isImported()) {
        addAction(tr("Rename…"), [this, &library] {
            Questions::askName(this, tr("Rename the pack"), kept_->title(),
                               [this, &library](const QString& name) {
                                   Questions::tryChange(this, [&] { library.rename(kept_->id, name); });
                               });
        });
    }
    if (!kept_->isMyPuzzles()) {
        addAction(tr("Remove…"), [this, &library] {
            Questions::confirmRemoval(this, kept_->title(), [this, &library] {
                library.removePack(kept_->id);
                emit backRequested();
            });
        });
    }
    header()->addWidget(share_);
    empty_->setTone(Tone::Muted);
    empty_->setAlignment(Qt::AlignCenter);
    columns_->setSpacing(16);
    columns_->addWidget(grid_, 1);
    columns_->addWidget(empty_, 1);
    body()->addLayout(columns_, 1);

    connect(share_, &Button::clicked, this,
            [this] { workshop_.showShare(Pack{kept_->title().toStdString(), kept_->pack.puzzles}); });
    connect(grid_, &PuzzleGrid::chosen, this, &PackScreen::choose);
    connect(&library, &PuzzleLibrary::changed, this, &PackScreen::refresh);
    grid_->setPack(kept_);
    refresh();
    setFocusProxy(kept_->keys.empty() ? nullptr : grid_);
}

void PackScreen::addAction(const QString& text, const std::function<void()>& action) {
    auto* button = new Button(text, Button::Kind::Link);
    connect(button, &Button::clicked, this, action);
    header()->addWidget(button);
}

void PackScreen::refresh() {
    if (const KeptPackPtr present = workshop_.library().find(kept_->id); present && present != kept_) {
        kept_ = present;
        grid_->setPack(kept_);
    }
    const int count = static_cast<int>(kept_->keys.size());
    setTitle(kept_->title(), tr("%Ln puzzle(s)", nullptr, count));
    grid_->setHidden(count == 0);
    empty_->setHidden(count > 0);
    share_->setEnabled(count > 0);
}

void PackScreen::choose(int index) {
    if (kept_->isImported()) {
        workshop_.play(kept_, index);
        return;
    }
    const Puzzle puzzle = kept_->pack.puzzles[index];
    const QString title = PuzzleGrid::titleOf(kept_->pack, index);
    auto* dialog = new Dialog(title, this);
    auto* grid = new QGridLayout;
    dialog->content()->addLayout(grid);
    const auto offer = [&](const QString& text, const std::function<void()>& action) {
        auto* button = new Button(text, grid->isEmpty() ? Button::Kind::Primary : Button::Kind::Plain);
        connect(button, &Button::clicked, this, [dialog, action] {
            dialog->close();
            action();
        });
        grid->addWidget(button, grid->count() / 2, grid->count() % 2);
        return button;
    };
    const auto moveBy = [this, puzzle](int places) {
        return [this, puzzle, places] {
            Questions::tryChange(this, [&] { workshop_.library().move(kept_->id, *puzzle.goal, places); });
        };
    };
    offer(tr("Play"), [this, kept = kept_, index] { workshop_.play(kept, index); });
    offer(tr("Share…"), [this, puzzle] { workshop_.showShare(puzzle); });
    offer(tr("Open in the studio"), [this, puzzle] { workshop_.showEditor(puzzle); });
    offer(tr("Add to a pack…"), [this, puzzle] { offerPacksFor(puzzle); });
    offer(tr("Move earlier"), moveBy(-1))->setEnabled(index > 0);
    offer(tr("Move later"), moveBy(1))->setEnabled(index + 1 < std::ssize(kept_->keys));
    dialog->addButton(tr("Remove…"), Button::Kind::Link, [this, dialog, title, puzzle] {
        dialog->close();
        Questions::confirmRemoval(this, title,
                                  [this, puzzle] { workshop_.library().remove(kept_->id, *puzzle.goal); });
    });
    dialog->addButton(tr("Close"));
    dialog->open();
}

void PackScreen::offerPacksFor(const Puzzle& puzzle) {
    PuzzleLibrary& library = workshop_.library();
    auto* dialog = new Dialog(tr("Add to a pack"), this);
    auto* list = new PackList(library, workshop_.profile(), [own = kept_->id](const KeptPack& kept) {
        return !kept.isImported() && kept.id != own;
    });
    dialog->content()->addWidget(new Scroller(list));
    connect(list, &PackList::chosen, this, [this, dialog, &library, puzzle](const QString& id) {
        dialog->close();
        Questions::tryChange(this, [&] { library.keep(id, puzzle); });
    });
    dialog->addButton(tr("Cancel"));
    dialog->addButton(tr("New pack…"), Button::Kind::Primary, [this, dialog, &library, puzzle] {
        dialog->close();
        Questions::askName(this, tr("New pack"), {}, [this, &library, puzzle](const QString& name) {
            Questions::tryChange(this, [&] { library.keep(library.createPack(name), puzzle); });
        });
    });
    dialog->open();
}

} // namespace orime
