#include "tests/app/studio/studio_fixture.h"

#include <QApplication>
#include <QLabel>
#include <QTabBar>
#include <QTest>

#include "app/player/storage/database.h"
#include "app/ui/board/board.h"
#include "app/ui/puzzles/pack_list.h"
#include "geometry/notation.h"
#include "tests/app/support/game.h"

namespace orime::test {
namespace {

constexpr int kPatienceMilliseconds = 60'000;

bool isNamed(const QWidget& widget, const QString& name) {
    return widget.accessibleName() == name || widget.property("text") == name;
}

} // namespace

std::vector<std::string> solutionsIn(const Pack& pack) {
    std::vector<std::string> solutions;
    for (const Puzzle& puzzle : pack.puzzles) {
        solutions.push_back(toString(*puzzle.solution));
    }
    return solutions;
}

Studio::Studio() {
    QObject::connect(&window, &QStackedWidget::currentChanged, &router, [this] {
        if (auto* playing = qobject_cast<PlayScreen*>(window.top())) {
            played.push_back(playing->session()->puzzle());
            QMetaObject::invokeMethod(playing, &Screen::backRequested, Qt::QueuedConnection);
        }
    });
    window.resize(800, 560);
    window.show();
    window.activateWindow();
    EXPECT_TRUE(QTest::qWaitForWindowActive(&window));
}

void Studio::showStudio() {
    router.launch({});
    Game::settle(); // the first level is left
    played.clear();
    window.findChild<QTabBar*>()->setCurrentIndex(2);
}

bool Studio::reaches(const QString& name) {
    QWidget* focused = frontOf(window).focusWidget();
    if (const auto* tabs = qobject_cast<QTabBar*>(focused)) {
        return tabs->tabText(tabs->currentIndex()) == name;
    }
    if (const auto* packs = qobject_cast<PackList*>(focused)) {
        key(Qt::Key_Home);
        for (int row = 0; row < packs->model()->rowCount() && packs->currentIndex().data() != name; ++row) {
            key(Qt::Key_Down);
        }
        return packs->currentIndex().data() == name;
    }
    return focused != nullptr && isNamed(*focused, name);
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
        if (reaches(name)) {
            key(Qt::Key_Return);
            return;
        }
    }
    throw std::runtime_error("Tab never reaches " + name.toStdString());
}

void Studio::type(const QString& text) {
    Game::settle();
    QTest::keyClicks(frontOf(window).focusWidget(), text);
}

void Studio::key(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    Game::settle();
    QTest::keyClick(frontOf(window).windowHandle(), key, modifiers);
    Game::settle();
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
    router.open({source});
    waitForOpening();
}

void Studio::waitForOpening() {
    ASSERT_TRUE(
        QTest::qWaitFor([this] { return !router.player().importer().isOpening(); }, kPatienceMilliseconds));
    Game::settle();
}

QString Studio::writeFile(const QString& name, const QByteArray& bytes) {
    QFile file(scratch.filePath(name));
    QDir().mkpath(QFileInfo(file).path());
    EXPECT_TRUE(file.open(QIODevice::WriteOnly));
    file.write(bytes);
    return file.fileName();
}

Pack Studio::packOnDisk(const QString& id) const {
    EXPECT_TRUE(profile.flush());
    Database database(scratch.filePath("profile/profile.db"));
    return parsePack(database.value("SELECT file FROM packs WHERE id = ?", {id}).toByteArray().toStdString());
}

} // namespace orime::test
