#include <stdexcept>

#include <QApplication>
#include <QMimeData>
#include <QTimer>

#include "app/player/progress/practice_choice.h"
#include "app/ui/screens/review/review_screen.h"
#include "app/ui/screens/sharing/share_dialog.h"
#include "generator/modes/registry.h"
#include "generator/puzzle/guide_goal.h"
#include "tests/app/support/game.h"
#include "tests/bench/waits/interfaces.h"
#include "tests/support/searching_log.h"

namespace orime::test {
namespace {

/// The game in a usual window, where each wait ends with a painted frame.
class TimedWindow {
public:
    TimedWindow(Waits& waits, Inputs& inputs) : waits_(waits), inputs_(inputs) {
        ticks_.start(1); // so that a condition is looked at though no event comes
        for (Game* game : {&fresh_, &veteran_}) {
            game->window().resize(1280, 800);
        }
        playLongHistory(veteran_.profile(), veteran_.clock(), 20'000);
    }

    void timeScreens() {
        withHistory("baseline: painting home again", [](Game&) {});
        withHistory("window: opening the profile and home", [](Game& game) { game.restart(); });
        withHistory("window: Progress", [](Game& game) { game.clickButton("Progress"); });
        withHistory("window: the map", [](Game& game) { game.clickButton("All chapters"); });
        withHistory("window: the settings", [](Game& game) { game.router().showSettings(); });
        withHistory("window: the help", [](Game& game) { game.router().showHelp(); });
        const QString backup = inputs_.path("orime-backup");
        withHistory("window: a backup and its restore", [&](Game& game) {
            backUpTo(game.profile(), backup);
            restoreFrom(game.profile(), backup);
        });
    }

    void timePlaying(Mode mode) {
        const std::string name = ", " + std::string(nameOf(mode));
        const auto dealt = [&](bool isLarge) {
            return PlayRequest{inputs_.puzzle(mode, isLarge ? 6 : 2), SharedOrigin{}};
        };
        const auto begin = [&](bool isLarge) -> PlaySession& {
            fresh_.router().play(dealt(isLarge));
            Game::settle();
            return fresh_.session();
        };
        time("window: opening a puzzle" + name, "par 2; 6", [&](bool isLarge) -> Action {
            return [this, request = dealt(isLarge)] { fresh_.router().play(request); };
        });
        time("window: the winning fold" + name, "par 2; 6", [&](bool isLarge) -> Action {
            PlaySession& session = begin(isLarge);
            const Folds folds = session.puzzle().solution.value();
            std::for_each(folds.begin(), folds.end() - 1, [&](Fold fold) { session.fold(fold); });
            return [&session, folds] { session.fold(folds.back()); };
        });
        time("window: a hint" + name, "par 2; 6", [&](bool isLarge) -> Action {
            PlaySession& session = begin(isLarge);
            session.fold(searchingLog(session.puzzle(), 1, inputs_.random()).front().fold);
            return [&session] {
                session.ask(Aid::NextFold);
                await([&] { return session.hint().has_value(); });
            };
        });
        time("window: a whole review" + name, "5 folds at par 2; 30 at par 6", [&](bool isLarge) -> Action {
            const Puzzle puzzle = dealt(isLarge).puzzle;
            return [this, puzzle, log = searchingLog(puzzle, isLarge ? 30 : 5, inputs_.random())] {
                fresh_.router().showReview({puzzle, log, "Folds"});
                await(
                    [this] { return dynamic_cast<ReviewScreen&>(*fresh_.window().top()).review().isDone(); });
            };
        });
        time("window: practice, with nothing dealt ahead" + name, "par 2; 6", [&](bool isLarge) -> Action {
            fresh_.restart();
            PracticeChoice{.mode = mode, .par = isLarge ? 6 : 2}.saveTo(fresh_.profile());
            return [this] {
                fresh_.player().practice().take(
                    &ticks_, [this](const PlayRequest& request) { fresh_.router().play(request); });
                await([this] { return fresh_.window().top()->inherits("orime::PlayScreen"); });
            };
        });
    }

    void timeMaking() {
        time("window: a shared puzzle's par", "4 folds; 7", [&](bool isLarge) -> Action {
            return [this, puzzle = inputs_.unproven(Mode::Tone, isLarge ? 7 : 4)] {
                fresh_.router().play({puzzle, SharedOrigin{}});
                await([this] { return fresh_.session().parIsProven(); });
            };
        });
        time("window: importing a pack", "12 puzzles; 1,000", [&](bool isLarge) -> Action {
            return [this, file = inputs_.fileOf(inputs_.pack(isLarge ? 1000 : 12))] { import(file); };
        });
        time("window: saving a worksheet", "12 puzzles; 120", [&](bool isLarge) -> Action {
            import(inputs_.fileOf(inputs_.pack(isLarge ? 120 : 12)));
            fresh_.clickButton("Share all…");
            return [this] {
                fresh_.window().top()->findChild<ShareDialog*>()->saveAs(inputs_.path("pdf"));
                await([this] { return fresh_.texts().find("Saved as") != std::string::npos; });
            };
        });
        time("window: a photo's first suggestion", "0.03 megapixels; 48", [&](bool isLarge) -> Action {
            fresh_.player().library().setDraft("drawing", {});
            fresh_.router().showDrawing();
            auto photo = std::make_shared<QMimeData>();
            photo->setUrls({QUrl::fromLocalFile(inputs_.photo(isLarge ? 8000 : 200))});
            return [this, photo] {
                fresh_.router().take(*photo);
                await([this] { return fresh_.button("Play").isEnabled(); });
            };
        });
        time("window: a painted pattern's par", "par 2; 6", [&](bool isLarge) -> Action {
            return [this, puzzle = inputs_.puzzle(Mode::Cut, isLarge ? 6 : 2)] {
                fresh_.router().showPattern(GuideGoal::of(*puzzle.goal).outline());
                await([this] { return fresh_.texts().find("no fewer folds") != std::string::npos; });
            };
        });
    }

private:
    static void await(const std::function<bool()>& condition) {
        for (const QDeadlineTimer patience(60'000); !condition();) {
            if (patience.hasExpired()) {
                throw std::runtime_error("the window never answered");
            }
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
    }

    /// Each round begins at home, on its first tab.
    void time(const std::string& feature, const std::string& sizes, const Prepare& prepare,
              Game* whenLarge = nullptr) {
        waits_.time(feature, sizes, [&](bool isLarge) -> Action {
            Game& game = isLarge && whenLarge != nullptr ? *whenLarge : fresh_;
            Dialog::closeAllOf(game.window());
            game.goHome();
            game.clickButton("Play");
            QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete); // which stops their searches
            const Action action = prepare(isLarge);
            Game::settle();
            return [&game, action] {
                action();
                QApplication::processEvents();
                game.window().repaint();
            };
        });
    }

    void withHistory(const std::string& feature, const std::function<void(Game&)>& act) {
        const auto prepare = [&](bool isLarge) -> Action {
            return [&, isLarge] { act(isLarge ? veteran_ : fresh_); };
        };
        time(feature, "no wins; 20,000", prepare, &veteran_);
    }

    void import(const QString& file) {
        fresh_.router().open({file});
        await([this] { return !fresh_.player().importer().isOpening(); });
    }

    Waits& waits_;
    Inputs& inputs_;
    QTimer ticks_;
    Game veteran_;
    Game fresh_;
};

} // namespace

void timeTheWindow(Waits& waits, Inputs& inputs) {
    TimedWindow window(waits, inputs);
    window.timeScreens();
    for (const Mode mode : kModes) {
        window.timePlaying(mode);
    }
    window.timeMaking();
}

} // namespace orime::test
