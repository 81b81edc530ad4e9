#include "app/ui/screens/editors/drawing_screen.h"

#include <utility>
#include <variant>

#include <QDropEvent>
#include <QMimeDatabase>

#include "app/input/causes.h"
#include "app/input/pasted_picture.h"
#include "app/pictures/picture_file.h"
#include "app/ui/common/actions.h"
#include "app/ui/common/controls/flow_row.h"
#include "app/ui/common/controls/scroller.h"
#include "app/ui/common/questions.h"
#include "app/ui/common/speech.h"
#include "app/ui/screens/editors/drawing_canvas.h"
#include "app/ui/screens/editors/suggestion_card.h"
#include "generator/find/tracing.h"
#include "geometry/input_error.h"

namespace orime {
namespace {

/// Empty unless it is one file, with a picture's name.
QString pictureDraggedIn(const QMimeData& data) {
    const QString path = data.urls().size() == 1 ? data.urls().front().toLocalFile() : QString();
    const QMimeType type = QMimeDatabase().mimeTypeForFile(path, QMimeDatabase::MatchExtension);
    return type.name().startsWith(u"image/") ? path : QString();
}

std::variant<Trace, QString> traceOrFaultOf(const std::function<Trace()>& read) {
    try {
        return read();
    } catch (const InputError& error) {
        return causeOf(error);
    }
}

} // namespace

DrawingScreen::DrawingScreen(std::unique_ptr<DrawingSession> session)
    : WorkbenchScreen(4),
      session_(std::move(session)),
      canvas_(new DrawingCanvas(*session_)),
      note_(Label::paragraph({}, TextStyle::Small)),
      mirror_(new Button(tr("Mirror"))) {
    setTitle(tr("Studio"), tr("Draw a shape"));
    setAcceptDrops(true);
    auto* picture = new Button(tr("Trace a picture…"));
    header()->addWidget(picture);
    connect(picture, &Button::clicked, this, [this] {
        Questions::chooseFileToOpen(
            this, tr("Trace a picture"),
            tr("Pictures (*.svg *.png *.jpg *.jpeg *.webp *.gif *.bmp);;All files (*)"),
            [this](const QString& path) { trace([path] { return Trace::ofFile(path); }); });
    });

    work()->addWidget(canvas_, 1);
    // The guide must not move under the pointer when the note changes.
    note_->setMinimumHeight(2 * note_->fontMetrics().lineSpacing() + 2);
    work()->addWidget(note_);
    work()->addLayout(makeTools());
    fillSide();
    setFirstFocus(canvas_);

    connect(session_.get(), &DrawingSession::drawingChanged, this, &DrawingScreen::showDrawing);
    connect(session_.get(), &DrawingSession::suggestionsChanged, this, &DrawingScreen::showChoice);
    showDrawing();
    showChoice();
}

bool DrawingScreen::take(const QMimeData& given) {
    if (holdsPixels(given)) {
        trace([pixels = pixelsIn(given)] { return Trace(takePicture(pixels)); });
        return true;
    }
    const QString path = pictureDraggedIn(given);
    if (!path.isEmpty()) {
        trace([path] { return Trace::ofFile(path); });
    }
    return !path.isEmpty();
}

QLayout* DrawingScreen::makeTools() {
    mirror_->setCheckable(true);
    connect(mirror_, &Button::clicked, this,
            [this](bool isOn) { session_->change(session_->drawing().withMirror(isOn)); });
    undo_ = Actions::add(Command::Undo, this, [this] { session_->undo(); });
    redo_ = Actions::add(Command::Redo, this, [this] { session_->redo(); });
    reset_ = Actions::add(Command::Reset, this,
                          [this] { session_->change(Drawing({}, session_->drawing().isMirrored())); });
    auto* row = new FlowRow;
    row->addWidget(mirror_, 1);
    for (QAction* action : {undo_, redo_, reset_}) {
        row->addWidget(Button::of(action), 1);
    }
    return row;
}

void DrawingScreen::fillSide() {
    auto* play = new QAction(tr("Play"), this);
    connect(play, &QAction::triggered, this, [this] { emit playRequested(settle()); });
    auto* share = new QAction(tr("Share…"), this);
    connect(share, &QAction::triggered, this, [this] { emit shareRequested(settle()); });
    auto* cut = new QAction(tr("Use as a pattern to cut"), this);
    connect(cut, &QAction::triggered, this,
            [this] { emit patternRequested(cellsUnder(Outline(session_->drawing().ring()))); });
    needChoice_ = {play, share, cut};
    keep_ = Actions::add(Command::Keep, this, [this] {
        Questions::askName(this, Actions::textOf(Command::Keep), {},
                           [this, puzzle = settle()](const QString& name) {
                               session_->keep(puzzle, name);
                               announce(this, tr("Kept in My puzzles."));
                           });
    });

    auto* card = new SuggestionCard(*session_);
    Label* promise = Label::paragraph(tr("As you draw, the nearest shapes that can be folded appear here."));
    promise->setEmphasis(Emphasis::Muted);
    promise->setAlignment(Qt::AlignCenter);
    tools()->addWidget(card, 1);
    tools()->addWidget(promise, 1);
    const auto showEither = [this, card, promise] {
        card->setHidden(session_->suggestions().empty());
        promise->setHidden(!card->isHidden());
    };
    connect(session_.get(), &DrawingSession::suggestionsChanged, this, showEither);
    showEither();
    addButtons({{play, share}, {keep_}, {cut}}, play);
}

void DrawingScreen::dragEnterEvent(QDragEnterEvent* event) {
    if (holdsPixels(*event->mimeData()) || !pictureDraggedIn(*event->mimeData()).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void DrawingScreen::dropEvent(QDropEvent* event) {
    take(*event->mimeData());
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void DrawingScreen::showDrawing() {
    tracing_.cancel();
    const Drawing& drawing = session_->drawing();
    const QWidget* focused = focusWidget();
    undo_->setEnabled(session_->canUndo());
    redo_->setEnabled(session_->canRedo());
    reset_->setEnabled(!drawing.corners().empty());
    mirror_->setChecked(drawing.isMirrored());
    mirror_->setKind(drawing.isMirrored() ? Button::Kind::Primary : Button::Kind::Plain);
    if (focused != focusWidget()) {
        canvas_->setFocus(); // the button that had it is now disabled
    }

    const std::optional<BadOutline>& fault = session_->fault();
    if (session_->offersPieces()) {
        tell(tr("Click a piece of the picture to add it or remove it. Drag a corner to move it."),
             Emphasis::Muted);
    } else if (!fault) {
        tell(tr("Drag a corner to move it, or double-click to remove it. Click an edge to add one."),
             Emphasis::Muted);
    } else if (fault->cause() == BadOutline::Cause::Empty) {
        tell(tr("Click to place corners, drag to sketch around a shape, or drop or paste a picture."),
             Emphasis::Muted);
    } else if (fault->cause() == BadOutline::Cause::Crosses) {
        tell(tr("The outline crosses itself at x %L1, y %L2.")
                 .arg(fault->place().x, 0, 'f', 1)
                 .arg(fault->place().y, 0, 'f', 1),
             Emphasis::Warning);
    } else {
        tell(tr("The outline has more than %L1 corners.").arg(Outline::kMaxCorners), Emphasis::Warning);
    }
}

void DrawingScreen::showChoice() {
    const bool hasChoice = !session_->suggestions().empty();
    const bool isKept = hasChoice && session_->isKept(*session_->chosen().puzzle.goal);
    for (QAction* action : needChoice_) {
        action->setEnabled(hasChoice);
    }
    keep_->setEnabled(hasChoice && !isKept);
    keep_->setText(isKept ? tr("Kept ✓") : Actions::textOf(Command::Keep));
}

void DrawingScreen::tell(const QString& text, Emphasis emphasis) {
    if (emphasis == Emphasis::Warning) {
        announce(this, text);
    }
    note_->setText(text);
    note_->setEmphasis(emphasis);
}

void DrawingScreen::trace(std::function<Trace()> read) {
    tracing_.run([read = std::move(read)](const std::stop_token&) { return traceOrFaultOf(read); },
                 [this](const std::variant<Trace, QString>& outcome) {
                     if (const auto* traced = std::get_if<Trace>(&outcome)) {
                         session_->change(*traced);
                     } else {
                         tell(std::get<QString>(outcome), Emphasis::Warning);
                     }
                 });
}

Puzzle DrawingScreen::settle() {
    session_->pick(session_->choice());
    return session_->chosenPuzzle();
}

} // namespace orime
