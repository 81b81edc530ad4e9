#include "app/ui/screens/studio/editor_screen.h"

#include <QShortcut>

#include "app/player/progress/mode_names.h"
#include "app/ui/board/narration.h"
#include "app/ui/common/choice.h"
#include "app/ui/common/questions.h"
#include "app/ui/common/sounds.h"
#include "app/ui/screens/studio/paint_page.h"
#include "app/ui/screens/studio/workshop.h"

namespace orime {

EditorScreen::EditorScreen(Workshop& workshop, Draft draft)
    : workshop_(workshop),
      draft_(std::move(draft)),
      split_(new QBoxLayout(QBoxLayout::LeftToRight)),
      pages_(new QStackedWidget),
      board_(new Board),
      caption_(new BoardCaption(board_)),
      side_(new QWidget),
      verdict_(new VerdictCard) {
    setTitle(tr("Studio"), titleOf(draft_.attempt().goal()->mode()));
    body()->addLayout(split_);
    split_->setSpacing(16);
    split_->addWidget(pages_, 1);
    pages_->addWidget(board_);
    if (draft_.sheet()) {
        addPaintPage();
    }
    split_->addWidget(side_);
    fillSide();
    setFocusProxy(pages_->currentWidget());

    connect(board_, &Board::foldChosen, this, [this](Fold fold) { play(Move::folding(fold)); });
    connect(verdict_, &VerdictCard::shorterWayTaken, this, [this](const Folds& folds) {
        draft_.refold(folds);
        showAfresh();
        pages_->currentWidget()->setFocus();
    });
    showAfresh();
}

void EditorScreen::addPaintPage() {
    auto* page = new PaintPage(*draft_.sheet());
    pages_->insertWidget(0, page);
    pages_->setCurrentIndex(draft_.attempt().folds().empty() ? 0 : 1);
    auto* tabs = new Choice(tr("Step"), {tr("1. Paint"), tr("2. Fold")}, pages_->currentIndex());
    header()->addWidget(tabs);
    connect(tabs, &Choice::changed, this, [this](int index) {
        pages_->setCurrentIndex(index);
        setFocusProxy(pages_->currentWidget());
    });
    connect(page->canvas(), &SheetCanvas::painted, this, [this](const ColourSheet& sheet) {
        draft_.setSheet(sheet);
        showAfresh();
    });
}

void EditorScreen::fillSide() {
    auto* column = new QVBoxLayout(side_);
    column->setContentsMargins({});
    column->setSpacing(8);
    TextField* name = Questions::nameField();
    name->setText(QString::fromStdString(draft_.name()));
    connect(name, &QLineEdit::textChanged, this, [this](const QString& text) {
        draft_.setName(text);
        noteChange();
    });
    column->addWidget(name);
    column->addWidget(verdict_, 1);

    QHBoxLayout* row = nullptr;
    const auto startRow = [&] { column->addLayout(row = new QHBoxLayout); };
    const auto add = [&](const QString& text, const QList<QKeySequence>& keys,
                         const std::function<void()>& action, Button::Kind kind = Button::Kind::Plain) {
        auto* button = new Button(text, kind);
        connect(button, &Button::clicked, this, action);
        auto* shortcut = new QShortcut(button);
        shortcut->setKeys(keys);
        connect(shortcut, &QShortcut::activated, this, action);
        row->addWidget(button, 1);
        return button;
    };
    const auto keysOf = [](Qt::Key single, QKeySequence::StandardKey standard) {
        return QKeySequence::keyBindings(standard) << single;
    };
    startRow();
    needFolds_.push_back(
        add(tr("Undo"), keysOf(Qt::Key_Z, QKeySequence::Undo), [this] { play(Move::undo()); }));
    redo_ = add(tr("Redo"), keysOf(Qt::Key_Y, QKeySequence::Redo),
                [this] { play(Move::folding(draft_.attempt().redoable().front())); });
    needFolds_.push_back(add(tr("Reset"), {Qt::Key_R}, [this] { play(Move::reset()); }));
    startRow();
    needFolds_.push_back(add(tr("Test-play"), {}, [this] { workshop_.play(*draft_.puzzle()); }));
    needFolds_.push_back(add(tr("Share…"), {}, [this] { workshop_.showShare(*draft_.puzzle()); }));
    startRow();
    keep_ = add({}, QKeySequence::keyBindings(QKeySequence::Save), [this] { keep(); }, Button::Kind::Primary);
    needFolds_.push_back(keep_);
}

void EditorScreen::resizeEvent(QResizeEvent* /*event*/) {
    const bool isTall = height() > width();
    split_->setDirection(isTall ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    side_->setMinimumWidth(isTall ? 0 : std::max(276, width() / 5));
    side_->setMaximumWidth(isTall ? QWIDGETSIZE_MAX : side_->minimumWidth());
}

void EditorScreen::play(Move move) {
    const bool isFold = move.kind == Move::Kind::Fold;
    QString refusal;
    if (isFold && draft_.isFull()) {
        refusal = tr("A puzzle holds at most %n fold(s).", nullptr, kMaxSolutionFolds);
    } else if (const auto refused = draft_.play(move)) {
        refusal = Narration::of(*refused);
    }
    if (!refusal.isEmpty()) {
        caption_->setNote(refusal, Tone::Warning);
        playSound(Sound::Refusal);
        announce(this, refusal);
        return;
    }
    const Attempt& attempt = draft_.attempt();
    if (isFold) {
        board_->showFolded(attempt.positions().back(), move.fold);
    } else {
        board_->showUnfolded(attempt.positions().back(), attempt.redoable().front());
    }
    playSound(isFold ? Sound::Fold : Sound::Unfold);
    refresh();
    announce(this, (isFold ? Narration::of(move.fold) : tr("Unfolded.")) + u' ' + board_->accessibleName());
}

void EditorScreen::showAfresh() {
    board_->setSheet(*draft_.attempt().goal());
    board_->showPosition(draft_.attempt().positions().back());
    refresh();
}

void EditorScreen::refresh() {
    const Attempt& attempt = draft_.attempt();
    const QWidget* focused = focusWidget();
    for (Button* button : needFolds_) {
        button->setEnabled(!attempt.folds().empty());
    }
    redo_->setEnabled(!attempt.redoable().empty());
    verdict_->appraise(draft_.puzzle());
    if (focused != focusWidget()) {
        pages_->currentWidget()->setFocus(); // the button that had it is now disabled or hidden
    }
    board_->setAccessibleName(tr("Paper. %1").arg(Narration::of(attempt.position().figure())));
    caption_->setNote({});
    noteChange();
}

void EditorScreen::noteChange() {
    keep_->setText(tr("Keep in My puzzles"));
    emit changed(draft_);
}

void EditorScreen::keep() {
    const auto save = [this] {
        workshop_.library().keep(PuzzleLibrary::kMyPuzzles.toString(), *draft_.puzzle());
    };
    if (Questions::tryChange(this, save)) {
        keep_->setText(tr("Kept ✓"));
        announce(this, tr("Kept in My puzzles."));
        emit kept();
    }
}

} // namespace orime
