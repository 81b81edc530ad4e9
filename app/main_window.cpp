#include "app/main_window.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QIcon>
#include <QMimeData>
#include <QPainter>
#include <QScreen>
#include <QWindow>

#include "app/platform/held_keys.h"
#include "app/platform/letter_keys.h"
#include "app/platform/room.h"
#include "app/platform/zoom.h"
#include "app/ui/common/actions.h"
#include "app/ui/common/dialog.h"

namespace orime {
namespace {

constexpr Qt::WindowStates kFillingStates = Qt::WindowMaximized | Qt::WindowFullScreen;

} // namespace

MainWindow::MainWindow(const QString& folder, const RosterEntry& playing, const Clock& clock)
    : device_(folder), router_(*this, preferences_, Roster(folder), playing, clock) {
    setWindowTitle(QStringLiteral("Orime"));
    restorePlace();
    followScreens();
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
        connect(windowHandle(), &QWindow::screenChanged, this, &MainWindow::limitSize);
        QTimer::singleShot(0, this, &MainWindow::finishFirstFrame); // once the screen on it is painted too
    }
}

void MainWindow::finishFirstFrame() {
    if (!hasPainted_) {
        return; // the window has been made anew since, and its own first frame is to come
    }
    // A desktop keeps a dialog above its window only if that was on the screen first.
    putDialogsAway();
    for (const QPointer<Dialog>& dialog : std::exchange(waitingDialogs_, {})) {
        if (dialog) {
            dialog->show();
        }
    }
    qInfo("First frame");
    // No sooner, since reading any picture loads all of Qt's image plugins.
    QApplication::setWindowIcon(QIcon(QStringLiteral(":/icons/orime-128.png")));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    device_.setValue(DeviceSettings::kWindow, saveGeometry());
    device_.setValue(DeviceSettings::kWindowZoom, zoom_);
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
    if (QApplication::activeModalWidget() == nullptr &&
        (dragged.hasUrls() || dragged.hasImage() || dragged.hasText())) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    router_.take(*event->mimeData());
    event->setDropAction(Qt::CopyAction); // after a move, the source would delete its file
    event->accept();
}

void MainWindow::restorePlace() {
    // The place is read at the zoom that it was saved at. That need not be the present one, since the desktop
    // tells the size of its text only after the start.
    const double saved = device_.value(DeviceSettings::kWindowZoom).toDouble();
    zoom_ = saved >= 1 && saved <= Preferences::kLargestZoom ? saved : preferences_.zoom();
    setZoom(zoom_);
    const bool hasPlace = restoreGeometry(device_.value(DeviceSettings::kWindow).toByteArray());
    followZoom();
    fitAt(hasPlace ? geometry() : QRect({}, kFirstSize));
    setAttribute(Qt::WA_Moved, hasPlace); // else the desktop chooses one
}

void MainWindow::followScreens() {
    const auto refit = [this] {
        followZoom();
        fitAt(geometry());
    };
    const auto follow = [this, refit](const QScreen* added) {
        connect(added, &QScreen::availableGeometryChanged, this, refit, Qt::QueuedConnection);
    };
    std::ranges::for_each(QGuiApplication::screens(), follow);
    connect(qApp, &QGuiApplication::screenAdded, this, follow);
    connect(qApp, &QGuiApplication::screenRemoved, this, refit, Qt::QueuedConnection);
}

void MainWindow::followZoom() {
    if (const std::optional<QRectF> room = roomOn(*screen(), zoom_)) {
        preferences_.limitZoom(zoom_ * std::min(room->width() / kLeastZoomedSize.width(),
                                                room->height() / kLeastZoomedSize.height()));
    }
    if (preferences_.zoom() == zoom_) {
        return;
    }
    // A file dialog may be the desktop's own, which cannot be put away and brought back as it was.
    if (const auto* chooser = findChild<QFileDialog*>()) {
        connect(chooser, &QObject::destroyed, this, &MainWindow::followZoom, Qt::QueuedConnection);
    } else {
        remakeAt(preferences_.zoom());
    }
}

/// Qt changes its scale only while it has no window, so they all go, and come back where they were.
void MainWindow::remakeAt(double zoom) {
    const bool wasShown = isVisible();
    const Qt::WindowStates state = windowState();
    const QRect place = state.testAnyFlags(kFillingStates) ? normalGeometry() : geometry();
    const QPoint origin = screen()->geometry().topLeft(); // which no zoom moves

    if (QWidget* menu = QApplication::activePopupWidget()) {
        menu->close();
    }
    putDialogsAway();
    hide();
    setWindowState(Qt::WindowNoState);
    destroy();
    hasPainted_ = false;

    const double ratio = std::exchange(zoom_, zoom) / zoom;
    setZoom(zoom);
    const QRect samePixels(origin + (place.topLeft() - origin) * ratio, place.size() * ratio);
    setMinimumSize({0, 0});
    setGeometry(samePixels); // first, since the screen to fit is found by it
    fitAt(samePixels);
    setWindowState(state);
    if (wasShown) {
        show();
    }
    if (wasShown && !isMinimized()) {
        activateWindow();
    }
}

void MainWindow::limitSize() {
    const QSize least = (kLeastSize / zoom_).expandedTo(kLeastZoomedSize);
    const std::optional<QRectF> room = roomOn(*screen(), zoom_);
    setMinimumSize(room ? least.boundedTo(room->toRect().size()) : least);
}

void MainWindow::fitAt(const QRect& place) {
    limitSize();
    if (!windowState().testAnyFlags(kFillingStates)) {
        const QRect wanted(place.topLeft(), place.size().expandedTo(minimumSize()));
        const std::optional<QRectF> room = roomOn(*screen(), zoom_);
        setGeometry(room ? fitted(wanted, room->toRect()) : wanted);
    }
}

void MainWindow::putDialogsAway() {
    const qsizetype aboveThoseWaiting = waitingDialogs_.size();
    while (auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget())) {
        dialog->putAway();
        waitingDialogs_.insert(aboveThoseWaiting, dialog);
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
            router_.take(*pasted);
        }
    });
    Actions::add(Command::Mute, this, [this] {
        preferences_.choose(Preferences::kSound, 1 - preferences_.choice(Preferences::kSound));
    });
}

} // namespace orime
