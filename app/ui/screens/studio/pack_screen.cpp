#include "app/ui/screens/studio/pack_screen.h"

#include <algorithm>

#include <QGridLayout>

#include "app/ui/common/dialog.h"
#include "app/ui/common/questions.h"
#include "app/ui/common/speech.h"
#include "app/ui/puzzles/pack_list.h"
#include "app/ui/screens/studio/deal_dialog.h"
#include "app/ui/screens/studio/pick_dialog.h"

namespace orime {

PackScreen::PackScreen(PuzzleLibrary& library, Profile& profile, KeptPackPtr kept)
    : library_(library),
      profile_(profile),
      authorship_(profile),
      kept_(std::move(kept)),
      columns_(new QHBoxLayout),
      grid_(new PuzzleGrid(profile,
                           kept_->isImported() ? PuzzleGrid::Use::Choosing : PuzzleGrid::Use::Arranging)),
      empty_(Label::paragraph(kept_->isMyPuzzles() ? tr("Fold a puzzle of your own, and keep it here.")
                                                   : tr("This pack is empty."))),
      fillingBar_(new QWidget),
      selectionBar_(new QWidget),
      selectedCount_(Label::paragraph({}, TextStyle::Strong)) {
    fillHeader();
    empty_->setEmphasis(Emphasis::Muted);
    empty_->setAlignment(Qt::AlignCenter);
    columns_->setSpacing(16);
    columns_->addWidget(grid_, 1);
    columns_->addWidget(empty_, 1);
    body()->addLayout(columns_, 1);
    addBars();

    connect(grid_, &PuzzleGrid::puzzleChosen, this, &PackScreen::choose);
    connect(grid_, &PuzzleGrid::selectedChanged, this, &PackScreen::showSelection);
    connect(grid_, &PuzzleGrid::moveRequested, this, &PackScreen::reorder);
    connect(&library, &PuzzleLibrary::changed, this, &PackScreen::refresh);
    grid_->setPack(kept_);
    refresh();
    setFirstFocus(kept_->puzzles.empty() ? nullptr : grid_);
}

void PackScreen::offerToDeal(Date today) {
    auto* dialog = new DealDialog(kept_, today, this);
    connect(dialog, &DealDialog::dealt, this, [this](const std::vector<Puzzle>& puzzles, int asked) {
        addTo(kept_->id, KeptPack::selection(keptPuzzlesOf(puzzles)));
        if (std::ssize(puzzles) < asked) {
            Dialog::tell(this, tr("Fewer were dealt"),
                         tr("%Ln puzzle(s) added. The others would be too like those in the pack. A higher "
                            "par has more.",
                            nullptr, static_cast<int>(puzzles.size())));
        }
    });
    dialog->open();
}

void PackScreen::fillHeader() {
    if (kept_->isOwnPack()) {
        placeButton(header(), tr("Rename…"), Button::Kind::Link, [this] {
            Questions::askName(this, tr("Rename the pack"), kept_->title(),
                               [this](const QString& name) { library_.rename(kept_->id, name); });
        });
    }
    if (!kept_->isMyPuzzles()) {
        placeButton(header(), tr("Remove…"), Button::Kind::Link, [this] {
            confirmRemoval(tr("Remove “%1”?").arg(kept_->title()),
                           [this] { library_.removePack(kept_->id); });
        });
    }
    give_ = placeButton(header(), tr("Give to a group…"), Button::Kind::Link, [this] {
        emit giveRequested(
            (grid_->selectedCount() > 0 ? grid_->selected() : kept_)->named(kept_->title().toStdString()));
    });
    share_ = placeButton(header(), tr("Share all…"), Button::Kind::Plain,
                         [this] { emit shareRequested(kept_->named(kept_->title().toStdString())); });
}

void PackScreen::addBars() {
    const auto rowOf = [this](QWidget* bar, Label* note) {
        auto* row = new QHBoxLayout(bar);
        row->setContentsMargins({});
        row->addWidget(note, 1);
        body()->addWidget(bar);
        return row;
    };
    QHBoxLayout* row = rowOf(
        fillingBar_, Label::paragraph(tr("Drag a puzzle to move it. Press its circle to select several."),
                                      TextStyle::Small));
    placeButton(row, tr("Deal new puzzles…"), Button::Kind::Plain, [this] { emit dealRequested(); });
    placeButton(row, tr("Add puzzles…"), Button::Kind::Primary, [this] { offerToPick(); });

    row = rowOf(selectionBar_, selectedCount_);
    placeButton(row, tr("Select none"), Button::Kind::Link, [this] { grid_->clearSelection(); });
    if (kept_->allowsRemoving()) {
        placeButton(row, tr("Remove these…"), Button::Kind::Plain, [this] {
            confirmRemoval(tr("Remove %Ln puzzle(s)?", nullptr, grid_->selectedCount()),
                           [this, puzzles = grid_->selected()] {
                               grid_->clearSelection();
                               library_.remove(kept_->id, puzzles);
                           });
        });
    }
    placeButton(row, tr("Share…"), Button::Kind::Plain, [this] { emit shareRequested(grid_->selected()); });
    placeButton(row, tr("Add to a pack…"), Button::Kind::Primary,
                [this] { offerPacksFor(grid_->selected()); });
}

Button* PackScreen::placeButton(QBoxLayout* row, const QString& text, Button::Kind kind,
                                const std::function<void()>& action) {
    auto* button = new Button(text, kind);
    connect(button, &Button::clicked, this, action);
    row->addWidget(button);
    return button;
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
    const int count = kept_->size();
    setTitle(kept_->title(), tr("%Ln puzzle(s)", nullptr, count));
    grid_->setHidden(count == 0);
    empty_->setHidden(count > 0);
    give_->setHidden(count == 0);
    share_->setHidden(count == 0);
}

void PackScreen::showSelection() {
    const int count = grid_->selectedCount();
    if (count == 0 && selectionBar_->isAncestorOf(focusWidget())) {
        grid_->setFocus();
    }
    selectedCount_->setText(tr("%Ln selected", nullptr, count));
    selectionBar_->setVisible(count > 0);
    fillingBar_->setVisible(count == 0 && kept_->isOwnPack());
}

void PackScreen::choose(int index) {
    if (kept_->isImported()) {
        emit playRequested(kept_, index);
        return;
    }
    const KeptPackPtr puzzle = KeptPack::selection({kept_->puzzles[index]});
    const QString title = PackModel::titleOf(*kept_, index);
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
    offer(tr("Play"), [this, kept = kept_, index] { emit playRequested(kept, index); });
    offer(tr("Share…"), [this, puzzle] { emit shareRequested(puzzle); });
    offer(tr("Open in the studio"), [this, puzzle] { edit(puzzle); });
    offer(tr("Add to a pack…"), [this, puzzle] { offerPacksFor(puzzle); });
    offer(tr("Move earlier"), [this, puzzle, index] { reorder(puzzle, index - 1); })->setEnabled(index > 0);
    offer(tr("Move later"), [this, puzzle, index] {
        reorder(puzzle, index + 1);
    })->setEnabled(index + 1 < kept_->size());
    dialog->addButton(tr("Remove…"), Button::Kind::Link, [this, dialog, title, puzzle] {
        dialog->close();
        confirmRemoval(tr("Remove “%1”?").arg(title), [this, puzzle] { library_.remove(kept_->id, puzzle); });
    });
    dialog->addButton(tr("Close"));
    dialog->open();
}

void PackScreen::edit(const KeptPackPtr& one) {
    authorship_.findPriced(one, this, [this, one](const KeptPackPtr& priced) {
        if (priced->puzzles.empty()) {
            emit editRequested(one->at(0), kept_->id);
            return;
        }
        Questions::confirm(this, tr("See the answer?"),
                           tr("The studio shows this puzzle’s folds. That counts as watching its solution: "
                              "two hints today."),
                           tr("Open"), [this, one] {
                               authorship_.noteAnswersSeen(one);
                               emit editRequested(one->at(0), kept_->id);
                           });
    });
}

void PackScreen::reorder(const KeptPackPtr& puzzles, int place) {
    Questions::tryChange(this, [&] { library_.move(kept_->id, puzzles, place); });
}

void PackScreen::offerToPick() {
    auto* dialog = new PickDialog(library_, profile_, this);
    connect(dialog, &PickDialog::picked, this,
            [this](const KeptPackPtr& puzzles) { addTo(kept_->id, puzzles); });
    dialog->open();
}

void PackScreen::offerPacksFor(const KeptPackPtr& puzzles) {
    KeptPack::findPlacesAhead(puzzles);
    auto* dialog = new Dialog(tr("Add to a pack"), this);
    auto* list = new PackList(library_, profile_, [own = kept_->id](const KeptPack& kept) {
        return !kept.isImported() && kept.id != own;
    });
    dialog->content()->addWidget(list);
    list->setHidden(list->model()->rowCount() == 0);
    connect(list, &PackList::chosen, this, [this, dialog, puzzles](const QString& id) {
        dialog->close();
        addTo(id, puzzles);
    });
    dialog->addButton(tr("Cancel"));
    dialog->addButton(tr("New pack…"), Button::Kind::Primary, [this, dialog, puzzles] {
        dialog->close();
        Questions::askName(this, tr("New pack"), {}, [this, puzzles](const QString& name) {
            addTo(library_.createPack(name), puzzles);
        });
    });
    dialog->open();
}

void PackScreen::addTo(const QString& id, const KeptPackPtr& puzzles) {
    const auto add = [this, id, puzzles] {
        authorship_.noteBorrowed(puzzles);
        library_.keep(id, puzzles);
        grid_->clearSelection();
        announce(this, tr("%Ln puzzle(s) added.", nullptr, puzzles->size()));
    };
    const KeptPackPtr other = library_.find(id);
    const auto replacesOne = [&](const auto& twin) {
        return other->replacedBy(*puzzles->puzzles[twin.first]) != nullptr;
    };
    if (other && std::ranges::any_of(other->placesSharedWith(*puzzles), replacesOne)) {
        Questions::confirm(this, tr("Replace the pack’s puzzle?"),
                           tr("That pack has such a target already, under another name or with other folds."),
                           tr("Replace"), add);
    } else {
        Questions::tryChange(this, add);
    }
}

void PackScreen::confirmRemoval(const QString& question, const std::function<void()>& remove) {
    Questions::confirm(this, question, tr("This cannot be undone. Stars that you have won are kept."),
                       tr("Remove"), remove);
}

} // namespace orime
