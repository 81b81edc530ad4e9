#include "tests/app/studio/studio_fixture.h"

#include <QLabel>
#include <QTest>

#include "app/ui/board/board.h"
#include "geometry/notation.h"

namespace orime::test {
namespace {

constexpr int kPatienceMilliseconds = 60'000;

bool isNamed(const QWidget& widget, const QString& name) {
    return widget.accessibleName() == name || widget.property("text") == name;
}

} // namespace

Studio::Studio() {
    QObject::connect(&workshop, &Workshop::playRequested, &window,
                     [this](const PlayRequest& request) { played.push_back(request.puzzle); });
    window.resize(800, 560);
    window.show();
    window.activateWindow();
    EXPECT_TRUE(QTest::qWaitForWindowActive(&window));
}

void Studio::push(Screen* screen) {
    QObject::connect(screen, &Screen::backRequested, &window, [this] { pop(); });
    window.setCurrentIndex(window.addWidget(screen));
    screen->setFocus();
    QCoreApplication::processEvents();
}

void Studio::pop() {
    QWidget* top = window.currentWidget();
    window.removeWidget(top);
    top->deleteLater();
}

QWidget& Studio::findShown(const QString& name, const std::function<bool(QWidget*)>& fits) {
    QCoreApplication::processEvents();
    QWidget* found = nullptr;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (widget->isVisible() && fits(widget) && (name.isEmpty() || isNamed(*widget, name))) {
            found = widget;
        }
    }
    if (found == nullptr) {
        throw std::runtime_error("nothing like that shows: " + name.toStdString());
    }
    return *found;
}

void Studio::press(const QString& name) {
    QCoreApplication::processEvents();
    for (int tabs = 0; tabs < 50; ++tabs, key(Qt::Key_Tab)) {
        if (window.focusWidget() != nullptr && isNamed(*window.focusWidget(), name)) {
            key(Qt::Key_Return);
            return;
        }
    }
    throw std::runtime_error("Tab never reaches " + name.toStdString());
}

void Studio::type(const QString& text) {
    QTest::keyClicks(window.focusWidget(), text);
}

void Studio::key(Qt::Key key) {
    QTest::keyClick(window.windowHandle(), key);
    QCoreApplication::processEvents();
}

void Studio::fold(const std::string& folds) {
    for (const Fold made : parseFolds(folds)) {
        emit shown<Board>().foldChosen(made);
    }
}

bool Studio::comesToShow(const QString& text) {
    const auto shows = [&](const QLabel* label) {
        return label->isVisible() && label->text().contains(text);
    };
    return QTest::qWaitFor([&] { return std::ranges::any_of(window.findChildren<QLabel*>(), shows); },
                           kPatienceMilliseconds);
}

void Studio::open(const QString& source) {
    workshop.open(source);
    waitForOpening();
}

void Studio::waitForOpening() {
    ASSERT_TRUE(QTest::qWaitFor([this] { return !workshop.isOpening(); }, kPatienceMilliseconds));
}

QString Studio::writeFile(const QString& name, const QByteArray& bytes) {
    QFile file(scratch.filePath(name));
    QDir().mkpath(QFileInfo(file).path());
    EXPECT_TRUE(file.open(QIODevice::WriteOnly));
    file.write(bytes);
    return file.fileName();
}

Pack Studio::myPuzzlesOnDisk() const {
    return readPack(profile.puzzlesFolder() + "/mine.orime");
}

} // namespace orime::test
