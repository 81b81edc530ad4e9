#include "app/ui/screens/editors/pattern_screen.h"

#include <stdexcept>

#include "app/ui/board/description.h"
#include "app/ui/common/actions.h"
#include "app/ui/common/controls/card.h"
#include "app/ui/common/controls/flow_row.h"
#include "app/ui/common/controls/radio_group.h"
#include "app/ui/common/questions.h"
#include "app/ui/common/speech.h"
#include "app/ui/screens/editors/pattern_canvas.h"

namespace orime {

PatternScreen::PatternScreen(std::unique_ptr<PatternSession> session)
    : WorkbenchScreen(4), session_(std::move(session)), canvas_(new PatternCanvas(*session_)) {
    setTitle(tr("Studio"), tr("Paint a pattern to cut"));
    work()->addWidget(canvas_, 1);
    addBrushes();
    addVerdict();
    addCommands();
    setFirstFocus(canvas_);
    connect(session_.get(), &PatternSession::verdictChanged, this, &PatternScreen::refresh);
    refresh();
}

void PatternScreen::addBrushes() {
    const Stencil& stencil = session_->stencil();
    auto* tiles =
        new RadioGroup(tr("Tiles"), {tr("Squares"), tr("Diamonds")}, static_cast<int>(stencil.tile));
    auto* mirrors =
        new RadioGroup(tr("Mirrors"), {tr("No mirror"), tr("1 mirror"), tr("2 mirrors"), tr("4 mirrors")},
                       static_cast<int>(stencil.mirrors));
    auto* row = new FlowRow;
    work()->addLayout(row);
    row->setSpacing(kMargin);
    row->addWidget(tiles, 1);
    row->addWidget(mirrors, 2);
    for (const RadioGroup* group : {tiles, mirrors}) {
        connect(group, &RadioGroup::changed, this, [this, tiles, mirrors] {
            session_->change({session_->stencil().keep, static_cast<Stencil::Tile>(tiles->current()),
                              static_cast<Stencil::Mirrors>(mirrors->current())});
        });
    }
}

void PatternScreen::addVerdict() {
    auto* card = new Card;
    picture_->setAccessibleName(tr("Target"));
    picture_->setInPaperColour(true);
    card->content()->addWidget(heading_);
    card->content()->addWidget(detail_);
    card->content()->addWidget(picture_, 1);
    card->content()->addWidget(takeNearest_);
    card->content()->addStretch();
    tools()->addWidget(card, 1);
    connect(takeNearest_, &Button::clicked, session_.get(), &PatternSession::takeNearest);
}

void PatternScreen::addCommands() {
    undo_ = Actions::add(Command::Undo, this, [this] { session_->undo(); });
    redo_ = Actions::add(Command::Redo, this, [this] { session_->redo(); });
    reset_ = Actions::add(Command::Reset, this, [this] {
        session_->change(session_->stencil().keeping(Sheet::square().region()));
    });
    keep_ = Actions::add(Command::Keep, this, [this] {
        Questions::askName(this, Actions::textOf(Command::Keep), {}, [this](const QString& name) {
            session_->keep(name);
            announce(this, tr("Kept in My puzzles."));
        });
    });
    auto* play = new QAction(tr("Play"), this);
    connect(play, &QAction::triggered, this,
            [this] { emit playRequested(session_->verdict().value().puzzle.value()); });
    auto* share = new QAction(tr("Share…"), this);
    connect(share, &QAction::triggered, this,
            [this] { emit shareRequested(session_->verdict().value().puzzle.value()); });
    needPuzzle_ = {play, share};
    addButtons({{undo_, redo_, reset_}, {play, share}, {keep_}}, play);
}

void PatternScreen::refresh() {
    const std::optional<PatternVerdict>& verdict = session_->verdict();
    const std::optional<Puzzle>& nearest = session_->nearest();
    const QWidget* focused = focusWidget();
    undo_->setEnabled(session_->canUndo());
    redo_->setEnabled(session_->canRedo());
    reset_->setEnabled(session_->stencil().keep != Sheet::square().region());
    for (QAction* action : needPuzzle_) {
        action->setEnabled(verdict && verdict->puzzle);
    }
    keep_->setEnabled(verdict && verdict->puzzle && !session_->isKept());
    keep_->setText(session_->isKept() ? tr("Kept ✓") : Actions::textOf(Command::Keep));
    takeNearest_->setVisible(nearest.has_value());
    if (focused != focusWidget()) {
        canvas_->setFocus(); // the button that had it is now disabled or hidden
    }

    // It stays while the next is worked out, or it would flicker under a stroke.
    if (verdict) {
        showPicture(nearest ? nearest : verdict->puzzle);
    }
    const auto [heading, detail] = verdict ? wordsFor(*verdict) : std::pair(tr("Finding par…"), QString());
    heading_->setText(heading);
    detail_->setText(detail);
    if (nearest) {
        const QString offer =
            tr("This is the nearest pattern that has a way. Its par is %1.").arg(nearest->par.value());
        detail_->setText(detail + u' ' + offer);
        announce(this, offer);
    } else if (verdict) {
        announce(this, heading + QStringLiteral(". ") + detail);
    }
}

void PatternScreen::showPicture(const std::optional<Puzzle>& puzzle) {
    picture_->setVisible(puzzle.has_value());
    if (puzzle) {
        picture_->setFigure(puzzle->goal->figure());
        picture_->setAccessibleDescription(Description::of(puzzle->goal->figure(), puzzle->goal->mode()));
    }
}

std::pair<QString, QString> PatternScreen::wordsFor(const PatternVerdict& verdict) {
    switch (verdict.kind) {
        case PatternVerdict::Kind::Blank:
            return {tr("No pattern yet"),
                    tr("Paint stripes on what is to be cut away, and leave some paper to keep.")};
        case PatternVerdict::Kind::InPieces:
            return {tr("It falls apart"), tr("The paper to keep must be one piece, joined along edges.")};
        case PatternVerdict::Kind::NeedsNoFold:
            return {tr("Not a puzzle"), tr("One cut makes this with no fold. Paint some more.")};
        case PatternVerdict::Kind::MixesSlopes:
            return {tr("No way"), tr("No fold brings a slanted edge onto an upright or level one. Use only "
                                     "squares, or only diamonds.")};
        case PatternVerdict::Kind::HasNoWay:
            return {tr("No way"),
                    tr("Every way of folding has been tried, and none lets one cut make this.")};
        case PatternVerdict::Kind::Unknown:
            return {tr("Not known"), tr("This pattern is too intricate to search to the end.")};
        case PatternVerdict::Kind::HasWay:
            return {tr("Par %1").arg(verdict.puzzle.value().par.value()),
                    tr("One cut makes this, and no fewer folds will do.")};
    }
    throw std::logic_error("no such verdict");
}

} // namespace orime
