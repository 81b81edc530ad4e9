#include "app/ui/screens/studio/pack_screen.h"

#include <QGridLayout>

#include "app/player/library/replacing.h"
#include "app/ui/common/dialog.h"
#include "app/ui/common/pack_list.h"
#include "app/ui/common/questions.h"

namespace orime {

PackScreen::PackScreen(PuzzleLibrary& library, const Profile& profile, KeptPackPtr kept)
    : library_(library),
      profile_(profile),
      kept_(std::move(kept)),
      columns_(new QHBoxLayout),
      grid_(new PuzzleGrid(profile)),
      empty_(Label::paragraph(
          kept_->isMyPuzzles()
              ? tr("Fold a puzzle of your own, and keep it here.")
              : tr("This pack is empty. Choose one of your puzzles, and add it to the pack."))),
      share_(new Button(tr("Share all…"))) {
    if (!kept_->isMyPuzzles() && !kept_->isImported()) {
        addLink(tr("Rename…"), [this] {
            Questions::askName(this, tr("Rename the pack"), kept_->title(),
                               [this](const QString& name) { library_.rename(kept_->id, name); });
        });
    }
    if (!kept_->isMyPuzzles()) {
        addLink(tr("Remove…"),
                [this] { confirmRemoval(kept_->title(), [this] { library_.removePack(kept_->id); }); });
    }
    header()->addWidget(share_);
    empty_->setTone(Tone::Muted);
    empty_->setAlignment(Qt::AlignCenter);
    columns_->setSpacing(16);
    columns_->addWidget(grid_, 1);
    columns_->addWidget(empty_, 1);
    body()->addLayout(columns_, 1);

    connect(share_, &Button::clicked, this, [this] {
        Pack whole = kept_->pack;
        whole.name = kept_->title().toStdString();
        emit shareRequested(whole);
    });
    connect(grid_, &PuzzleGrid::rowChosen, this, &PackScreen::choose);
    connect(&library, &PuzzleLibrary::changed, this, &PackScreen::refresh);
    grid_->setPack(kept_);
    refresh();
    setFirstFocus(kept_->keys.empty() ? nullptr : grid_);
}

void PackScreen::addLink(const QString& text, const std::function<void()>& action) {
    auto* button = new Button(text, Button::Kind::Link);
    connect(button, &Button::clicked, this, action);
    header()->addWidget(button);
}

void PackScreen::refresh() {
    const KeptPackPtr present = library_.find(kept_->id);
    if (!present) {
        emit backRequested();
        return;
    }
    if (present != kept_) {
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
        emit playRequested(kept_, index);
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
            Questions::tryChange(this, [&] { library_.move(kept_->id, *puzzle.goal, places); });
        };
    };
    offer(tr("Play"), [this, kept = kept_, index] { emit playRequested(kept, index); });
    offer(tr("Share…"), [this, puzzle] { emit shareRequested(packOf(puzzle)); });
    offer(tr("Open in the studio"), [this, puzzle] { emit editRequested(puzzle); });
    offer(tr("Add to a pack…"), [this, puzzle] { offerPacksFor(puzzle); });
    offer(tr("Move earlier"), moveBy(-1))->setEnabled(index > 0);
    offer(tr("Move later"), moveBy(1))->setEnabled(index + 1 < std::ssize(kept_->keys));
    dialog->addButton(tr("Remove…"), Button::Kind::Link, [this, dialog, title, puzzle] {
        dialog->close();
        confirmRemoval(title, [this, puzzle] { library_.remove(kept_->id, *puzzle.goal); });
    });
    dialog->addButton(tr("Close"));
    dialog->open();
}

void PackScreen::offerPacksFor(const Puzzle& puzzle) {
    auto* dialog = new Dialog(tr("Add to a pack"), this);
    auto* list = new PackList(library_, profile_, [own = kept_->id](const KeptPack& kept) {
        return !kept.isImported() && kept.id != own;
    });
    dialog->content()->addWidget(list);
    connect(list, &PackList::chosen, this, [this, dialog, puzzle](const QString& id) {
        dialog->close();
        addTo(id, puzzle);
    });
    dialog->addButton(tr("Cancel"));
    dialog->addButton(tr("New pack…"), Button::Kind::Primary, [this, dialog, puzzle] {
        dialog->close();
        Questions::askName(this, tr("New pack"), {}, [this, puzzle](const QString& name) {
            library_.keep(library_.createPack(name), puzzle);
        });
    });
    dialog->open();
}

void PackScreen::addTo(const QString& id, const Puzzle& puzzle) {
    const auto add = [this, id, puzzle] { library_.keep(id, puzzle); };
    if (const KeptPackPtr other = library_.find(id); other && puzzleReplacedBy(puzzle, *other)) {
        Questions::confirm(this, tr("Replace the pack’s puzzle?"),
                           tr("That pack has this target already, under another name or with other folds."),
                           tr("Replace"), add);
    } else {
        Questions::tryChange(this, add);
    }
}

void PackScreen::confirmRemoval(const QString& name, const std::function<void()>& remove) {
    Questions::confirm(this, tr("Remove “%1”?").arg(name),
                       tr("This cannot be undone. Stars that you have won are kept."), tr("Remove"), remove);
}

} // namespace orime
