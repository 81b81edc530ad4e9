#include "app/main_window.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QIcon>
#include <QMimeData>
#include <QPainter>
#include <QScreen>
#include <QWindow>

#include "app/platform/held_keys.h"
#include "app/platform/letter_keys.h"
#include "app/platform/zoom.h"
#include "app/ui/common/actions.h"
#include "app/ui/common/dialog.h"

namespace orime {
namespace {

/// The rest is left for the window's frame.
constexpr double kShareOfScreen = 0.94;

QStringList sourcesIn(const QMimeData& data) {
    QStringList sources;
    for (const QUrl& url : data.urls()) {
        sources.append(url.isLocalFile() ? url.toLocalFile() : url.toString());
    }
    return sources.isEmpty() ? QStringList{data.text()} : sources;
}

} // namespace

MainWindow::MainWindow(const QString& folder, const RosterEntry& playing, const Clock& clock)
    : device_(folder), router_(*this, preferences_, Roster(folder), playing, clock) {
    setWindowTitle(QStringLiteral("Orime"));
    followZoom();
    if (!restoreGeometry(device_.value(DeviceSettings::kWindow).toByteArray())) {
        resize(kFirstSize.boundedTo(screen()->availableSize() * kShareOfScreen));
    }
    setAcceptDrops(true);
    addCommands();
    qApp->installEventFilter(new LetterKeyFilter(this));
    // On Windows a key's time is when Qt reads it, so true presses that had to wait would be dropped.
    if (QGuiApplication::platformName() != u"windows") {
        qApp->installEventFilter(new HeldKeyFilter(this)); // the later one filters first
    }
    connect(&desktop_, &DesktopWatcher::changed, this,
            [this] { preferences_.setDesktopLook(desktop_.look()); });
    // Queued, since the window that is about to be made anew is still handling the click.
    connect(&preferences_, &Preferences::changed, this, &MainWindow::followZoom, Qt::QueuedConnection);
}

QPixmap MainWindow::picture() {
    QPixmap whole = grab();
    QPainter painter(&whole);
    for (Dialog* dialog : findChildren<Dialog*>()) {
        if (dialog->isVisible()) {
            painter.drawPixmap(rect().center() - dialog->rect().center(), dialog->grab());
        }
    }
    painter.end();
    return whole;
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    const bool isPress = event->type() == QEvent::MouseButtonPress;
    if (isPress && static_cast<QMouseEvent*>(event)->button() == Qt::BackButton && top() != nullptr) {
        emit top() -> backRequested();
        return true;
    }
    return ScreenStack::eventFilter(watched, event);
}

void MainWindow::paintEvent(QPaintEvent* /*event*/) {
    if (!std::exchange(hasPainted_, true)) {
        windowHandle()->installEventFilter(this); // there it sees a press, whichever widget would take it
        QTimer::singleShot(0, this, [] {          // once the screen on it is painted too
            qInfo("First frame");
            // No sooner, since reading any picture loads all of Qt's image plugins.
            QApplication::setWindowIcon(QIcon(QStringLiteral(":/icons/orime-128.png")));
        });
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    device_.setValue(DeviceSettings::kWindow, saveGeometry());
    if (!mayClose_) {
        router_.leaveOnceSaved(tr("Quit anyway"), [this] {
            mayClose_ = true;
            close(); // which does nothing while this event is still being handled
        });
    }
    event->setAccepted(std::exchange(mayClose_, false));
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    // A modal dialog keeps keys and the pointer from the window, but not what another program drags.
    const QMimeData& dragged = *event->mimeData();
    if (QApplication::activeModalWidget() == nullptr && (dragged.hasUrls() || dragged.hasText())) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    router_.open(sourcesIn(*event->mimeData()));
    event->setDropAction(Qt::CopyAction); // after a move, the source would delete its file
    event->accept();
}

void MainWindow::followZoom() {
    const double before = std::exchange(zoom_, preferences_.zoom());
    if (before == zoom_) {
        return;
    }
    const bool wasShown = isVisible();
    if (wasShown) {
        hide();
        destroy(); // Qt changes its scale only while it has no window
        hasPainted_ = false;
    }
    setZoom(zoom_);
    setMinimumSize((kLeastSize / zoom_).expandedTo(kLeastZoomedSize));
    if (wasShown) {
        const QRect room = screen()->availableGeometry();
        resize(size().boundedTo(room.size() * kShareOfScreen));
        move(room.center() - rect().center());
        show();
        activateWindow();
    }
}

void MainWindow::addCommands() {
    Actions::add(Command::Help, this, [this] { router_.showHelp(); });
    Actions::add(Command::FullScreen, this, [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    Actions::add(Command::Quit, this, [this] {
        Dialog::closeAllOf(*this);
        close();
    });
    Actions::add(Command::Open, this, [this] { router_.showOpenDialog(); });
    Actions::add(Command::Paste, this, [this] {
        if (const QMimeData* pasted = QGuiApplication::clipboard()->mimeData()) {
            router_.open(sourcesIn(*pasted));
        }
    });
    Actions::add(Command::Mute, this, [this] {
        preferences_.choose(Preferences::kSound, 1 - preferences_.choice(Preferences::kSound));
    });
}

} // namespace orime
