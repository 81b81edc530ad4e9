#include "app/ui/screens/editors/editor_screen.h"

#include "app/player/progress/mode_names.h"
#include "app/ui/board/board_voice.h"
#include "app/ui/board/narration.h"
#include "app/ui/board/side_switch.h"
#include "app/ui/board/underside_card.h"
#include "app/ui/common/actions.h"
#include "app/ui/common/controls/scroller.h"
#include "app/ui/common/controls/tabs.h"
#include "app/ui/common/questions.h"
#include "app/ui/common/sounds.h"
#include "app/ui/common/speech.h"
#include "app/ui/puzzles/wording.h"
#include "app/ui/screens/editors/paint_page.h"
#include "generator/modes/registry.h"

namespace orime {
namespace {

constexpr Symmetry kQuarterTurn{.mirrorsX = true, .swapsAxes = true};
constexpr Symmetry kHalfTurn{.mirrorsX = true, .mirrorsY = true};
constexpr Symmetry kUprightMirror{.mirrorsX = true};

} // namespace

EditorScreen::EditorScreen(std::unique_ptr<DraftSession> session)
    : WorkbenchScreen(5),
      session_(std::move(session)),
      pages_(new QStackedWidget),
      board_(new Board(*draft().attempt().goal())),
      caption_(new BoardCaption(board_)),
      verdict_(new VerdictCard(*session_)),
      discard_(new Button(tr("Discard changes"), Button::Kind::Link)) {
    const KeptPackPtr pack = session_->pack();
    setTitle(tr("Studio"), Wording::listed({titleOf(draft().mode()), pack ? pack->title() : QString()}));
    header()->addWidget(discard_);
    addTurning();
    work()->addWidget(pages_);
    pages_->addWidget(board_);
    if (draft().sheet()) {
        addPaintPage();
    }
    if (traitsOf(draft().mode()).endsInCut) {
        addCutting();
    }
    fillSide();
    setFirstFocus(pages_->currentWidget());

    connect(board_, &Board::foldChosen, this, [this](Fold fold) { play(Move::folding(fold)); });
    connect(discard_, &Button::clicked, this, [this] {
        session_->discardChanges();
        emit changesDiscarded(draft().puzzle().value());
    });
    connect(verdict_, &VerdictCard::shorterWayTaken, this, [this](const Folds& folds) {
        session_->solveWith(folds);
        showAfresh();
        pages_->currentWidget()->setFocus();
    });
    showAfresh();
}

void EditorScreen::addTurning() {
    turn_ = new QAction(tr("Turn"), this);
    connect(turn_, &QAction::triggered, this, &EditorScreen::turn);
    auto* mirror = new QAction(tr("Mirror image"), this);
    connect(mirror, &QAction::triggered, this, &EditorScreen::mirror);
    for (QAction* action : {turn_, mirror}) {
        header()->addWidget(Button::of(action));
        // A painted sheet can be turned while it is flat.
        if (!draft().sheet()) {
            needFolds_.push_back(action);
        }
    }
}

void EditorScreen::turn() {
    if (draft().allows(kQuarterTurn)) {
        moveDraft(kQuarterTurn, tr("Turned a quarter to the right."));
    } else {
        moveDraft(kHalfTurn, tr("Turned upside down."));
    }
}

void EditorScreen::mirror() {
    if (draft().allows(kUprightMirror)) {
        moveDraft(kUprightMirror, tr("Left and right have changed places."));
    } else {
        moveDraft({.swapsAxes = true}, tr("The two arms have changed places."));
    }
}

void EditorScreen::addPaintPage() {
    auto* page = new PaintPage(*draft().sheet());
    canvas_ = page->canvas();
    pages_->insertWidget(0, page);
    pages_->setCurrentIndex(draft().attempt().folds().empty() ? 0 : 1);
    auto* tabs = new Tabs(tr("Step"), {tr("1. Paint"), tr("2. Fold")}, pages_->currentIndex());
    header()->addWidget(tabs);
    connect(tabs, &Tabs::currentChanged, this, [this](int index) {
        pages_->setCurrentIndex(index);
        setFirstFocus(pages_->currentWidget());
    });
    connect(canvas_, &SheetCanvas::painted, this, [this](const ColourSheet& sheet, bool continuesStroke) {
        session_->setSheet(sheet, continuesStroke);
        showAfresh();
    });
}

void EditorScreen::addCutting() {
    steps_ = new Tabs(tr("Step"), {tr("1. Fold"), tr("2. Cut")}, draft().cut() ? 1 : 0);
    header()->addWidget(steps_);
    connect(steps_, &Tabs::currentChanged, this, &EditorScreen::refresh);
    connect(board_, &Board::cutChosen, this, [this](Fold cut) {
        if (const std::optional<Refusal> refusal = board_->scene().refusal(cut)) {
            caption_->refuse(Narration::of(*refusal));
            return;
        }
        session_->setCut(cut);
        playSound(Sound::Snip);
        refresh();
    });
}

void EditorScreen::fillSide() {
    TextField* name = Questions::nameField();
    name->setText(QString::fromStdString(draft().name()));
    connect(name, &QLineEdit::textChanged, this, [this](const QString& text) {
        session_->setName(text);
        noteChange();
    });
    // In a low window only these scroll, so that the board and the buttons stay whole.
    auto* cards = new QVBoxLayout;
    tools()->addWidget(new Scroller(cards), 1);
    cards->setContentsMargins({});
    cards->setSpacing(8);
    cards->addWidget(name);
    if (sheetsOf(draft().mode()).size() > 1) {
        sheets_ = new SheetChoice(draft().flatSheet());
        cards->addWidget(sheets_);
        connect(sheets_, &RadioGroup::changed, this, [this] {
            if (sheets_->sheet() != draft().flatSheet()) {
                session_->setFlatSheet(sheets_->sheet());
                showAfresh();
            }
        });
    }
    const bool foldsBehind = Handling::of(draft().mode()).foldsBehind;
    if (foldsBehind) {
        cards->addWidget(new SideSwitch(board_));
    }
    cards->addWidget(verdict_);
    if (foldsBehind) {
        cards->addWidget(new UndersideCard(board_), 1);
    }
    cards->addStretch();

    undo_ = Actions::add(Command::Undo, this,
                         [this] { showStep(session_->undo(), tr("The last change is undone.")); });
    redo_ = Actions::add(Command::Redo, this,
                         [this] { showStep(session_->redo(), tr("The change is made again.")); });
    QAction* reset = Actions::add(Command::Reset, this, [this] { play(Move::reset()); });
    keep_ = Actions::add(Command::Keep, this, [this] { keep(); });
    auto* test = new QAction(tr("Test-play"), this);
    connect(test, &QAction::triggered, this, [this] { emit playRequested(*draft().puzzle()); });
    auto* share = new QAction(tr("Share…"), this);
    connect(share, &QAction::triggered, this, [this] { emit shareRequested(*draft().puzzle()); });
    needFolds_.push_back(reset);
    needPuzzle_ = {test, share, keep_};
    addButtons({{undo_, redo_, reset}, {test, share}, {keep_}}, keep_);
}

void EditorScreen::play(Move move) {
    if (move.kind == Move::Kind::Fold && draft().isFull()) {
        caption_->refuse(tr("A puzzle holds at most %n fold(s).", nullptr, kMaxSolutionFolds));
    } else if (const auto refusal = session_->play(move)) {
        caption_->refuse(Narration::of(*refusal));
    } else {
        showMove(move);
    }
}

void EditorScreen::showMove(Move move) {
    board_->showMove(draft().attempt());
    refresh();
    announce(this, Narration::of(move) + u' ' + BoardVoice::paperOf(*board_));
}

void EditorScreen::showStep(std::optional<Move> move, const QString& otherwise) {
    if (move) {
        showMove(*move);
    } else {
        showChange(otherwise);
    }
}

void EditorScreen::moveDraft(Symmetry symmetry, const QString& outcome) {
    session_->move(symmetry);
    showChange(outcome);
}

void EditorScreen::showChange(const QString& outcome) {
    if (canvas_ != nullptr) {
        canvas_->setSheet(*draft().sheet());
    }
    if (sheets_ != nullptr) {
        sheets_->setCurrent(draft().flatSheet().number());
    }
    showAfresh();
    announce(this, outcome);
}

void EditorScreen::showAfresh() {
    board_->setSheet(*draft().attempt().goal());
    board_->showPosition(draft().attempt().positions().back());
    refresh();
}

void EditorScreen::refresh() {
    const Attempt& attempt = draft().attempt();
    const QWidget* focused = focusWidget();
    for (QAction* action : needFolds_) {
        action->setEnabled(!attempt.folds().empty());
    }
    const bool hasPuzzle = draft().puzzle().has_value();
    for (QAction* action : needPuzzle_) {
        action->setEnabled(hasPuzzle);
    }
    if (steps_ != nullptr && steps_->currentIndex() == 1) {
        board_->setOverlay({.cut = draft().cut(), .isCutting = true});
    } else {
        board_->setOverlay({});
    }
    turn_->setEnabled(turn_->isEnabled() && draft().allows(kHalfTurn));
    undo_->setEnabled(session_->canUndo());
    redo_->setEnabled(session_->canRedo());

    if (focused != focusWidget()) {
        pages_->currentWidget()->setFocus(); // the button that had it is now disabled or hidden
    }

    caption_->setNote({});
    noteChange();
}

void EditorScreen::noteChange() {
    keep_->setText(session_->pack() ? tr("Keep in the pack") : Actions::textOf(Command::Keep));
    discard_->setVisible(session_->hasChanges());
}

void EditorScreen::keep() {
    const auto save = [this] {
        session_->keep();
        noteChange();
        keep_->setText(tr("Kept ✓"));
        announce(this, session_->pack() ? tr("Kept in the pack.") : tr("Kept in My puzzles."));
    };
    if (const std::optional<Puzzle> replaced = session_->replacedByKeeping()) {
        Questions::confirm(
            this,
            replaced->name.empty() ? tr("Replace your other puzzle?")
                                   : tr("Replace “%1”?").arg(QString::fromStdString(replaced->name)),
            session_->pack()
                ? tr("The pack has this target already. Its name and folds would give way to these.")
                : tr("My puzzles has this target already. Its name and folds would give way to these."),
            tr("Replace"), save);
    } else {
        Questions::tryChange(this, save);
    }
}

} // namespace orime
