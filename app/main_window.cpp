#include "app/main_window.h"

#include <QClipboard>
#include <QDropEvent>
#include <QGuiApplication>
#include <QScreen>
#include <QShortcut>
#include <QTimer>

#include "app/player/progress/campaign.h"
#include "app/ui/screens/archive/archive_screen.h"
#include "app/ui/screens/help/help_dialog.h"
#include "app/ui/screens/home/home_screen.h"
#include "app/ui/screens/play/local_play_screen.h"
#include "app/ui/screens/practice/practice_screen.h"
#include "app/ui/screens/settings/settings_screen.h"
#include "app/ui/screens/statistics/statistics_screen.h"

namespace orime {
namespace {

constexpr const char* kGeometrySetting = "window";

} // namespace

MainWindow::MainWindow(Profile& profile, const Clock& clock)
    : profile_(profile), clock_(clock), preferences_(profile), practice_(profile) {
    setWindowTitle(QStringLiteral("Orime"));
    setMinimumSize(kLeastSize);
    if (!restoreGeometry(profile.setting(kGeometrySetting).toByteArray())) {
        resize(kFirstSize.boundedTo(screen()->availableSize() * 0.94));
    }
    setAcceptDrops(true);
    addShortcuts();
    connect(&workshop_, &Workshop::playRequested, this, &MainWindow::play);
    connect(&profile, &Profile::noticed, this, &MainWindow::showNotice);
    // Queued, since the screen that asked for it is among those that go.
    connect(
        &preferences_, &Preferences::languageChanged, this,
        [this] {
            clear();
            refill();
            showSettings();
        },
        Qt::QueuedConnection);
    for (const QString& notice : profile.openingNotices()) {
        showNotice(notice);
    }
}

MainWindow::~MainWindow() {
    clear(); // the screens use the members
}

void MainWindow::start() {
    if (profile_.isNew()) {
        play(requestFor(LevelOrigin{}));
    } else {
        refill();
    }
}

void MainWindow::play(const PlayRequest& request) {
    if (auto* playing = qobject_cast<LocalPlayScreen*>(top())) {
        playing->play(request);
        return;
    }
    auto* screen = new LocalPlayScreen(profile_, practice_,
                                       [this](const Puzzle& puzzle) { return workshop_.nextAfter(puzzle); });
    connect(screen, &LocalPlayScreen::shareRequested, &workshop_,
            qOverload<const Puzzle&>(&Workshop::showShare));
    screen->play(request);
    push(screen);
}

void MainWindow::refill() {
    const auto pushPlayable = [this]<typename Playable>(Playable* screen) {
        connect(screen, &Playable::playRequested, this, &MainWindow::play);
        push(screen);
    };
    auto* home = new HomeScreen(profile_, clock_, practice_);
    home->addLink(tr("Studio"), [this] { workshop_.showStudio(); });
    home->addLink(tr("Open"), [this] { workshop_.showOpenMenu(); });
    home->addLink(tr("Archive"), [=, this] { pushPlayable(new ArchiveScreen(profile_, clock_)); });
    home->addLink(tr("Ranked"), [this] { online_.showRanked(); });
    home->addLink(tr("Rankings"), [this] { online_.showRankings(); });
    home->addLink(tr("Statistics"), [this] { push(new StatisticsScreen(profile_, clock_)); });
    home->addLink(tr("Settings"), [this] { showSettings(); });
    home->addStatus(online_.statusWidget());
    home->addShelf(workshop_.makeShelf());
    connect(home, &HomeScreen::practiceRequested, this,
            [=, this] { pushPlayable(new PracticeScreen(profile_, practice_)); });
    pushPlayable(home);
    home->disconnect(SIGNAL(backRequested())); // there is nothing behind home
}

void MainWindow::paintEvent(QPaintEvent* /*event*/) {
    if (!std::exchange(hasPainted_, true)) {
        QTimer::singleShot(0, this, [] { qInfo("First frame"); }); // once the screen on it is painted too
    }
}

void MainWindow::closeEvent(QCloseEvent* /*event*/) {
    profile_.setSetting(kGeometrySetting, saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (Workshop::canOpen(*event->mimeData())) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    workshop_.open(*event->mimeData());
    event->setDropAction(Qt::CopyAction); // after a move, the source would delete its file
    event->accept();
}

void MainWindow::addShortcuts() {
    const auto add = [this](QList<QKeySequence> keys, QKeySequence::StandardKey standard,
                            const auto& action) {
        for (const QKeySequence& usual : QKeySequence::keyBindings(standard)) {
            if (!keys.contains(usual)) {
                keys.append(usual); // a key given twice would be ambiguous, and do nothing
            }
        }
        auto* shortcut = new QShortcut(this);
        shortcut->setKeys(keys);
        shortcut->setAutoRepeat(false);
        connect(shortcut, &QShortcut::activated, this, action);
    };
    add({Qt::Key_F1, Qt::Key_Question}, QKeySequence::HelpContents,
        [this] { (new HelpDialog(this))->open(); });
    add({Qt::Key_F11}, QKeySequence::FullScreen,
        [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    add({Qt::CTRL | Qt::Key_Q}, QKeySequence::Quit, [this] { close(); });
    add({Qt::CTRL | Qt::Key_O}, QKeySequence::Open, [this] { workshop_.showOpenMenu(); });
    add({Qt::CTRL | Qt::Key_V}, QKeySequence::Paste, [this] {
        if (const QMimeData* pasted = QGuiApplication::clipboard()->mimeData()) {
            workshop_.open(*pasted);
        }
    });
    add({Qt::Key_M}, QKeySequence::UnknownKey,
        [this] { preferences_.choose(Preferences::kSound, 1 - preferences_.choice(Preferences::kSound)); });
}

void MainWindow::showSettings() {
    push(new SettingsScreen(preferences_, profile_));
}

void MainWindow::showNotice(const QString& notice) {
    qWarning().noquote() << notice;
    Dialog::tell(this, tr("About your progress"), notice);
}

} // namespace orime
