// The routes to making, keeping, sharing and opening puzzles.

#include <QUrl>

#include "app/input/pasted_picture.h"
#include "app/router.h"
#include "app/ui/screens/editors/drawing_screen.h"
#include "app/ui/screens/editors/editor_screen.h"
#include "app/ui/screens/editors/pattern_screen.h"
#include "app/ui/screens/sharing/open_dialog.h"
#include "app/ui/screens/sharing/share_dialog.h"
#include "app/ui/screens/studio/studio_screen.h"

namespace orime {

Screen* Router::makeStudio() {
    auto* screen = new StudioScreen(player_->library(), player_->profile());
    connect(screen, &StudioScreen::draftRequested, this, qOverload<Mode>(&Router::showEditor));
    connect(screen, &StudioScreen::drawingRequested, this, &Router::showDrawing);
    connect(screen, &StudioScreen::patternRequested, this, [this] { showPattern(); });
    connect(screen, &StudioScreen::openRequested, this, &Router::showOpenDialog);
    connect(screen, &StudioScreen::packRequested, this, &Router::showPack);
    connectPack(screen);
    return screen;
}

void Router::showDrawing() {
    auto* screen = new DrawingScreen(std::make_unique<DrawingSession>(player_->library()));
    connect(screen, &DrawingScreen::patternRequested, this, &Router::showPattern);
    pushWorkbench(screen);
}

void Router::showPattern(const std::optional<Lattice>& keep) {
    auto session = std::make_unique<PatternSession>(player_->library());
    if (keep) {
        session->change(session->stencil().keeping(*keep));
    }
    pushWorkbench(new PatternScreen(std::move(session)));
}

void Router::pushWorkbench(WorkbenchScreen* screen) {
    connect(screen, &WorkbenchScreen::playRequested, this,
            [this](const Puzzle& puzzle) { play({puzzle, SharedOrigin{}}); });
    connect(screen, &WorkbenchScreen::shareRequested, screen,
            [screen](const Puzzle& puzzle) { ShareDialog::offer(puzzle, screen); });
    pushUntilReloaded(screen);
}

void Router::showOpenDialog() {
    (new OpenDialog(player_->importer(), &screens_))->open();
}

void Router::showPack(const QString& id) {
    if (const KeptPackPtr kept = player_->library().find(id)) {
        auto* screen = new PackScreen(player_->library(), player_->profile(), kept);
        connectPack(screen);
        screens_.push(screen);
    }
}

void Router::showEditor(Mode mode) {
    pushEditor(std::make_unique<DraftSession>(player_->library(), mode));
}

void Router::showEditor(const Puzzle& puzzle, const QString& packId) {
    pushEditor(std::make_unique<DraftSession>(player_->library(), puzzle, packId));
}

void Router::open(const QStringList& sources) {
    afterOpening([this, sources] { player_->importer().open(sources); });
}

void Router::take(const QMimeData& data) {
    if (auto* drawing = qobject_cast<DrawingScreen*>(screens_.top());
        drawing != nullptr && drawing->take(data)) {
        return;
    }
    if (holdsPixels(data)) {
        afterOpening([this, pixels = pixelsIn(data)] { player_->importer().openPixels(pixels); });
        return;
    }
    QStringList sources;
    for (const QUrl& url : data.urls()) {
        sources.append(url.isLocalFile() ? url.toLocalFile() : url.toString());
    }
    open(sources.isEmpty() ? QStringList{data.text()} : sources);
}

void Router::afterOpening(std::function<void()> request) {
    waiting_.push_back(std::move(request));
    takeTurns();
}

void Router::takeTurns() {
    while (!waiting_.empty() && !player_->importer().isOpening()) {
        const std::function<void()> request = std::move(waiting_.front());
        waiting_.pop_front();
        request();
    }
}

void Router::present(const Opened& opened) {
    if (opened.puzzle) {
        play({*opened.puzzle, SharedOrigin{}});
    } else if (opened.pack) {
        showPack(opened.pack->id);
    } else if (opened.invitation) {
        askToAccept(*opened.invitation);
    }
    OpenDialog::tellFaults(opened, &screens_);
}

void Router::connectPack(PackScreen* screen) {
    connect(screen, &PackScreen::playRequested, this,
            [this](const KeptPackPtr& kept, int index) { play(player_->course().beginPack(*kept, index)); });
    connect(screen, &PackScreen::editRequested, this,
            qOverload<const Puzzle&, const QString&>(&Router::showEditor));
    connect(screen, &PackScreen::shareRequested, screen, [this, screen](const KeptPackPtr& puzzles) {
        (new ShareDialog(puzzles, screen, authorship()))->open();
    });
    connect(screen, &PackScreen::giveRequested, this, &Router::offerToGive);
    connect(screen, &PackScreen::dealRequested, screen,
            [this, screen] { screen->offerToDeal(clock_.today()); });
}

void Router::pushEditor(std::unique_ptr<DraftSession> session) {
    const QString packId = session->pack() ? session->pack()->id : QString();
    auto* screen = new EditorScreen(std::move(session));
    connect(screen, &EditorScreen::changesDiscarded, this, [this, screen, packId](const Puzzle& original) {
        screens_.remove(screen);
        showEditor(original, packId);
    });
    pushWorkbench(screen);
}

} // namespace orime
