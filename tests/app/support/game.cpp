#include "tests/app/support/game.h"

#include <stdexcept>

#include <QApplication>
#include <QTabBar>
#include <QTest>

#include "generator/formats/puzzle_file.h"
#include "geometry/figure/flap.h"
#include "geometry/notation.h"

namespace orime::test {
namespace {

constexpr int kPatience = 60000;

/// A point inside each triangle of the guide that the paper covers.
std::vector<Point> pointsOn(const Figure& paper) {
    std::vector<Point> points;
    for (int y = kBoardMin; y < kBoardMax; ++y) {
        for (int x = kBoardMin; x < kBoardMax; ++x) {
            for (const Point within : {Point{0.3, 0.12},
                                       {0.7, 0.12},
                                       {0.3, 0.88},
                                       {0.7, 0.88},
                                       {0.12, 0.3},
                                       {0.12, 0.7},
                                       {0.88, 0.3},
                                       {0.88, 0.7}}) {
                if (const Point point{x + within.x, y + within.y}; paper.covers(point)) {
                    points.push_back(point);
                }
            }
        }
    }
    return points;
}

[[noreturn]] void fail(const std::string& what, Fold fold) {
    throw std::runtime_error(what + " " + toString(fold));
}

} // namespace

bool waitUntil(const std::function<bool()>& condition) {
    return QTest::qWaitFor([&] { return condition(); }, kPatience);
}

QWidget& frontOf(QWidget& window) {
    QWidget* modal = QApplication::activeModalWidget();
    return modal != nullptr ? *modal : window;
}

Game::Game(SetClock clock) : clock_(std::move(clock)) {
    restart();
}

Game::~Game() {
    // Qt keeps the buttons' state for the whole process.
    release({1, 1}, Qt::RightButton);
    release({1, 1});
}

void Game::restart() {
    const bool isFirst = !window_;
    if (window_) {
        window_->close();
        window_.reset();
    }
    window_ = std::make_unique<MainWindow>(folder(), Roster(folder()).latest(), clock_);
    if (isFirst) {
        window_->preferences().choose(Preferences::kLanguage, 1);
        window_->resize(MainWindow::kLeastSize);
    }
    router().launch({});
    window_->show();
    window_->activateWindow();
    if (!QTest::qWaitForWindowExposed(window_.get(), kPatience)) {
        throw std::runtime_error("the window did not open");
    }
    settle();
}

void Game::goHome() {
    while (!window_->top()->inherits("orime::HomeScreen")) {
        back();
    }
}

void Game::settle() {
    for (int pass = 0; pass < 8; ++pass) {
        QCoreApplication::processEvents();
    }
}

void Game::play(const std::string& puzzle) {
    router().play({openPuzzle(puzzle), SharedOrigin{}});
    if (!waitUntil([this] { return session().parIsProven(); })) {
        throw std::runtime_error("no par for " + puzzle);
    }
    settle();
}

PlayScreen& Game::screen() {
    return dynamic_cast<PlayScreen&>(*window_->top());
}

QPoint Game::pixelOf(Point point) {
    return board().mapTo(window_.get(), board().scene().view.toScreen(point).toPoint());
}

QPoint Game::offerOf(Fold fold) {
    for (const Offer& offer : board().cue().offers) {
        if (offer.fold == fold) {
            return board().mapTo(window_.get(), offer.place.center().toPoint());
        }
    }
    fail("the board does not offer", fold);
}

QPoint Game::inside(QPoint pixel) const {
    if (!window_->rect().contains(pixel)) {
        throw std::runtime_error("the pointer left the window");
    }
    return pixel;
}

void Game::move(QPoint pixel) {
    QTest::mouseMove(window_->windowHandle(), inside(pixel));
}

void Game::press(QPoint pixel, Qt::MouseButton button) {
    QTest::mousePress(window_->windowHandle(), button, {}, inside(pixel));
}

void Game::release(QPoint pixel, Qt::MouseButton button) {
    QTest::mouseRelease(window_->windowHandle(), button, {}, inside(pixel));
}

void Game::click(QPoint pixel) {
    press(pixel);
    release(pixel);
}

void Game::drag(QPoint from, QPoint to) {
    press(from);
    move((from + to) / 2);
    release(to);
}

void Game::key(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    awaitFocus();
    QTest::keyClick(frontOf(*window_).windowHandle(), key, modifiers);
}

QAbstractButton& Game::button(const QString& text) {
    settle();
    for (QAbstractButton* each : frontOf(*window_).findChildren<QAbstractButton*>()) {
        if (each->isVisible() && each->text() == text) {
            return *each;
        }
    }
    throw std::runtime_error("no button " + text.toStdString());
}

QWidget& Game::named(const QString& name) {
    settle();
    for (QWidget* each : frontOf(*window_).findChildren<QWidget*>()) {
        if (each->isVisible() && each->accessibleName() == name) {
            return *each;
        }
    }
    throw std::runtime_error("no widget " + name.toStdString());
}

void Game::clickButton(const QString& text) {
    settle();
    for (const QTabBar* tabs : window_->findChildren<QTabBar*>()) {
        for (int tab = 0; tabs->isVisible() && tab < tabs->count(); ++tab) {
            if (tabs->tabText(tab).remove(" •") == text) {
                click(tabs->mapTo(window_.get(), tabs->tabRect(tab).center()));
                return;
            }
        }
    }
    const QAbstractButton& found = button(text);
    QTest::mouseClick(found.window()->windowHandle(), Qt::LeftButton, {},
                      found.mapTo(found.window(), found.rect().center()));
}

std::string Game::texts() {
    settle();
    QStringList lines;
    for (const QLabel* label : frontOf(*window_).findChildren<QLabel*>()) {
        if (label->isVisible()) {
            lines << label->text();
        }
    }
    return lines.join('\n').toStdString();
}

void Game::awaitFocus() {
    // A dialog that opens or closes moves the focus by an event.
    if (QApplication::activeWindow() != &frontOf(*window_)) {
        settle();
    }
}

std::pair<QPoint, QPoint> Game::pullFor(Fold fold) {
    // As a player would: by paper about an eighth from the crease, or else as far from it as there is.
    const auto awkwardness = [fold](Point point) { return std::abs(depthIn(fold, point) - 1); };
    std::vector<Point> grips = pointsOn(board().scene().held());
    std::erase_if(grips, [fold](Point point) { return depthIn(fold, point) <= 0; });
    const Point grip = std::ranges::min(grips, {}, awkwardness);
    return {pixelOf(grip),
            pixelOf(mirrored(fold, grip) + travelOf(fold.direction) * 0.2)}; // never a mere click
}

bool Game::comesToSay(const std::string& text) {
    return waitUntil([&] { return texts().find(text) != std::string::npos; });
}

void Game::foldToWin() {
    for (const Fold fold : Folds(session().puzzle().solution.value())) {
        session().fold(fold);
    }
}

void Game::pullAlongHand() {
    const QLineF path = board().handPath().value();
    drag(board().mapTo(window_.get(), path.p1().toPoint()),
         board().mapTo(window_.get(), path.p2().toPoint()));
}

void Game::ask(const QString& help) {
    key(Qt::Key_H);
    clickButton(help);
}

void Game::switchTo(FoldSide side) {
    if (board().side() != side) {
        key(Qt::Key_B);
    }
}

void Game::foldByPulling(Fold fold) {
    switchTo(fold.side);
    const auto [from, to] = pullFor(fold);
    drag(from, to);
}

void Game::foldByDrawing(Fold fold) {
    switchTo(fold.side);
    const Scene& scene = board().scene();
    const Point middle = scene.middleOf(fold);
    const Point along = travelOf(turned(fold.direction, 2));
    const QRectF around =
        scene.view.toScreen(scene.paper.bounds()).marginsAdded(QMarginsF() + (kPointerReach + 2));
    Point start = middle;
    while (around.contains(scene.view.toScreen(start))) {
        start = start + along * 0.25;
    }
    drag(pixelOf(start), pixelOf(middle - along));
    if (board().cue().stage == Cue::Stage::Choosing) {
        click(offerOf(fold));
    }
}

void Game::foldByClicks(Fold fold) {
    switchTo(fold.side);
    const Scene& scene = board().scene();
    if (scene.handling.hasGuide) {
        const std::vector<Point> points = pointsOn(scene.paper);
        const auto near = std::ranges::find_if(points, [fold](Point point) {
            return depthIn(fold, {std::round(point.x), std::round(point.y)}) == 0;
        });
        if (near == points.end()) {
            fail("no paper to click for", fold);
        }
        click(pixelOf(*near));
    } else {
        click(pixelOf(footOn(fold, scene.paper.bounds().min + Point{0.5, 0.5})));
    }
    if (board().cue().stage == Cue::Stage::Choosing) {
        click(offerOf(fold));
    }
}

void Game::foldByKeys(Fold fold) {
    switchTo(fold.side);
    const auto shown = [this] { return board().cue().crease.value(); };
    const bool slidesSideways = stepOf(fold.direction).x != 0;
    key(Qt::Key_Space);
    for (int presses = 0; shown() != fold; ++presses) {
        if (presses > 60) {
            fail("the keys do not reach", fold);
        }
        if (shown().direction != fold.direction && shown().direction != turned(fold.direction, 4)) {
            key(Qt::Key_Space);
        } else if (shown().crease < fold.crease) {
            key(slidesSideways ? Qt::Key_Right : Qt::Key_Up);
        } else if (shown().crease > fold.crease) {
            key(slidesSideways ? Qt::Key_Left : Qt::Key_Down);
        } else {
            key(Qt::Key_F);
        }
    }
    key(Qt::Key_Return);
}

} // namespace orime::test
