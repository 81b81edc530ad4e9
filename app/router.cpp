#include "app/router.h"

#include <QTimer>

#include "app/input/causes.h"
#include "app/player/records/level_keys.h"
#include "app/ui/common/questions.h"
#include "app/ui/online/sync_status.h"
#include "app/ui/screens/archive/archive_screen.h"
#include "app/ui/screens/help/help_dialog.h"
#include "app/ui/screens/home/home_screen.h"
#include "app/ui/screens/home/map_screen.h"
#include "app/ui/screens/home/play_page.h"
#include "app/ui/screens/home/players_dialog.h"
#include "app/ui/screens/home/sets_card.h"
#include "app/ui/screens/play/lesson_screen.h"
#include "app/ui/screens/play/local_play_screen.h"
#include "app/ui/screens/play/play_on_screen.h"
#include "app/ui/screens/practice/practice_screen.h"
#include "app/ui/screens/review/review_screen.h"
#include "app/ui/screens/settings/settings_screen.h"
#include "app/ui/screens/sharing/open_dialog.h"
#include "app/ui/screens/sharing/share_dialog.h"
#include "app/ui/screens/statistics/statistics_screen.h"
#include "geometry/input_error.h"

namespace orime {

Router::Router(ScreenStack& screens, Preferences& preferences, Roster roster, const RosterEntry& playing,
               const Clock& clock)
    : screens_(screens), preferences_(preferences), clock_(clock), roster_(std::move(roster)) {
    openPlayer(playing);
    connect(&screens, &ScreenStack::emptied, this, &Router::showHome);
    connect(&preferences, &Preferences::languageChanged, this, [this] {
        if (screens_.top() == nullptr) {
            return; // a player is being opened, and the screens are yet to be made
        }
        // Later, since the screen that asked for it is among those that go.
        QTimer::singleShot(0, &player_->profile(), [this] {
            screens_.clear();
            showHome();
            showSettings();
        });
    });
}

Router::~Router() {
    screens_.clear(); // they use the player
}

void Router::launch(const Launch& launch) {
    afterOpening([this, launch] { launchNow(launch); });
}

void Router::launchNow(const Launch& launch) {
    RosterEntry player = playing_;
    if (!launch.player.isEmpty()) {
        Questions::tryChange(&screens_, [&] { player = roster_.findOrAdd(launch.player); });
    }
    switchTo(player, [this, launch] { openWhatIsAsked(launch); });
}

void Router::openWhatIsAsked(const Launch& launch) {
    if (screens_.top() == nullptr) {
        player_->profile().isNew() && launch.puzzle.isEmpty() ? play(requestFor(LevelOrigin{})) : showHome();
    }
    if (!launch.puzzle.isEmpty()) {
        player_->importer().open({launch.puzzle});
    }
    if (!launch.join.isEmpty()) {
        join(launch.join);
    }
}

void Router::switchTo(const RosterEntry& player, const std::function<void()>& then) {
    if (player.number == playing_.number) {
        then();
        return;
    }
    leaveOnceSaved(tr("Switch anyway"), [this, player, then] {
        openPlayer(player);
        showHome();
        then();
    });
}

void Router::leaveOnceSaved(const QString& verb, const std::function<void()>& leave) {
    if (Profile& profile = player_->profile(); profile.isSaving() && profile.flush()) {
        leave();
        return;
    }
    Questions::confirm(&screens_, tr("Your latest progress is not saved"),
                       tr("Your profile cannot be written to just now. If you stay, the game keeps trying. "
                          "If you leave, what you have done since then may be lost."),
                       verb,
                       [this, leave] { QTimer::singleShot(0, this, leave); }); // once the dialog has gone
}

void Router::play(const PlayRequest& request) {
    if (auto* playing = qobject_cast<LocalPlayScreen*>(screens_.top())) {
        playing->play(request);
    } else {
        auto* screen = new LocalPlayScreen(request, player_->profile(), player_->prover(), player_->course(),
                                           player_->client(), clock_);
        connect(screen, &LocalPlayScreen::playRequested, this, &Router::play);
        connect(screen, &LocalPlayScreen::groupRequested, this, &Router::openGroups);
        connect(screen, &LocalPlayScreen::shareRequested, screen,
                [this, screen](const Puzzle& puzzle) { ShareDialog::offer(puzzle, screen, authorship()); });
        connectPlay(screen);
        pushUntilReloaded(screen);
    }

    if (const auto* level = std::get_if<LevelOrigin>(&request.origin)) {
        if (const std::optional<Tutorial> tutorial = Lessons::tutorialBefore(*level, player_->profile())) {
            showTutorial(*tutorial);
        }
    }
}

void Router::showTutorial(const Tutorial& tutorial) {
    Lessons::noteSeen(tutorial, player_->profile());
    auto* screen = new LessonScreen(tutorial);
    connectPlay(screen);
    screens_.push(screen);
}

void Router::showReview(const ReviewRequest& request) {
    try {
        auto* screen = new ReviewScreen(request, player_->profile());
        connect(screen, &ReviewScreen::tutorialRequested, this, &Router::showTutorial);
        connect(screen, &ReviewScreen::playOnRequested, this,
                [this](const Puzzle& puzzle, const Folds& made) {
                    auto* playing = new PlayOnScreen(puzzle, made);
                    connectPlay(playing);
                    screens_.push(playing);
                });
        screens_.push(screen);
    } catch (const InputError& error) {
        Dialog::tell(&screens_, tr("These moves cannot be reviewed"), causeOf(error));
    }
}

void Router::connectPlay(PlayScreen* screen) const {
    connect(screen, &PlayScreen::helpRequested, this, &Router::showHelp);
    connect(screen, &PlayScreen::tutorialRequested, this, &Router::showTutorial);
    connect(screen, &PlayScreen::reviewRequested, this, &Router::showReview);
}

void Router::showSettings() {
    screens_.push(new SettingsScreen(preferences_, player_->profile().backups()));
}

void Router::showHelp() {
    (new HelpDialog(&screens_))->open();
}

void Router::showPlayers() {
    auto* dialog = new PlayersDialog(roster_, playing_.number, &screens_);
    // Queued, since each of these deletes the dialog.
    connect(
        dialog, &PlayersDialog::chosen, this,
        [this](const RosterEntry& player) {
            Dialog::closeAllOf(screens_);
            switchTo(player);
        },
        Qt::QueuedConnection);
    connect(dialog, &PlayersDialog::removalRequested, this, &Router::removePlayer, Qt::QueuedConnection);
    connect(
        dialog, &PlayersDialog::renamed, this,
        [this] {
            takeUpName(playing_.number);
            screens_.clear();
            showHome();
            showPlayers();
        },
        Qt::QueuedConnection);
    dialog->open();
}

void Router::openPlayer(const RosterEntry& player) {
    screens_.clear();
    player_.reset();
    player_ = std::make_unique<Player>(player.folder, clock_);
    roster_.setLatest(player);

    Profile& profile = player_->profile();
    preferences_.setPlayer(profile.settings());
    connect(&profile, &Profile::reloaded, this,
            [this, &profile] { preferences_.setPlayer(profile.settings()); });
    takeUpName(player.number); // now that a name that was never chosen can be translated
    connect(&profile, &Profile::noticed, this, &Router::showNotice);
    connect(&player_->client(), &client::Client::removedFromGroup, this, &Router::tellOfRemoval);

    Importer& importer = player_->importer();
    connect(&importer, &Importer::opened, this, &Router::present);
    // An opening ends with a result, with Cancel, or with its player. Queued, since the next in turn may
    // change the player.
    connect(&importer, &Importer::opened, this, &Router::takeTurns, Qt::QueuedConnection);
    connect(&importer, &Importer::slow, this, [this, &importer] {
        connect(OpenDialog::showWait(importer, &screens_), &QDialog::rejected, this, &Router::takeTurns,
                Qt::QueuedConnection);
    });
    connect(&importer, &QObject::destroyed, this, &Router::takeTurns, Qt::QueuedConnection);
    connect(&importer, &Importer::corrected, this, [this](const Correction& correction) {
        OpenDialog::offerToReplace(correction, player_->library(), screens_.top());
    });
}

void Router::takeUpName(int number) {
    playing_ = roster_.entryOf(number);
    if (!playing_.goesByNumber) {
        player_->profile().settings().setPlayerName(playing_.name);
    }
}

void Router::removePlayer(const RosterEntry& player) {
    Dialog::closeAllOf(screens_);
    const std::vector<RosterEntry> all = roster_.players();
    const RosterEntry other = all.front().number == player.number ? all.back() : all.front();
    switchTo(player.number == playing_.number ? other : playing_, [this, player] {
        Questions::tryChange(&screens_, [&] {
            const QString aside = QDir::toNativeSeparators(roster_.remove(player));
            Dialog::tell(&screens_, tr("“%1” has been removed").arg(player.name),
                         tr("Their files are now in %1.").arg(aside));
        });
    });
}

void Router::showHome() {
    constexpr int kOnlinePlace = 1;
    auto* home =
        new HomeScreen({{tr("Play", "a place of the home screen"), [this] { return makePlayPage(); }},
                        {tr("Online"), [this] { return makeOnlinePage(); }},
                        {tr("Studio"), [this] { return makeStudio(); }},
                        {tr("Progress"), [this] { return makeProgressPage(); }}},
                       playing_.name);
    connect(home, &HomeScreen::settingsRequested, this, &Router::showSettings);
    connect(home, &HomeScreen::playersRequested, this, &Router::showPlayers);

    const client::Client& client = player_->client();
    const auto flagTrouble = [home, &client] {
        home->setFlagged(kOnlinePlace,
                         client.joined() != nullptr && !SyncStatus::explain(*client.joined()).isEmpty());
    };
    connect(&client, &client::Client::statusChanged, home, flagTrouble);
    flagTrouble();

    screens_.push(home);
    disconnect(home, &Screen::backRequested, nullptr, nullptr); // there is nothing behind home
}

Screen* Router::makePlayPage() {
    const auto pushPlayable = [this]<typename Playable>(Playable* screen) {
        connect(screen, &Playable::playRequested, this, &Router::play);
        screens_.push(screen);
    };
    auto* page = new PlayPage(player_->profile(), clock_);
    auto* sets = new SetsCard(player_->client(), player_->profile(), *page);
    connect(sets, &SetsCard::chosen, this, &Router::showSet);
    page->addCard(sets);
    connect(page, &PlayPage::playRequested, this, &Router::play);
    connect(page, &PlayPage::tutorialRequested, this, &Router::showTutorial);
    connect(page, &PlayPage::mapRequested, this, [this, page](ChapterId shown) {
        auto* map = new MapScreen(player_->profile(), shown);
        connect(map, &MapScreen::packChosen, this, &Router::showPack);
        connect(map, &MapScreen::openRequested, this, &Router::showOpenDialog);
        connect(map, &MapScreen::chapterChosen, page, [this, page, map](ChapterId chapter) {
            screens_.remove(map);
            page->showChapter(chapter);
        });
        screens_.push(map);
    });
    connect(page, &PlayPage::archiveRequested, this,
            [=, this] { pushPlayable(new ArchiveScreen(player_->profile(), clock_)); });
    connect(page, &PlayPage::practiceRequested, this,
            [=, this] { pushPlayable(new PracticeScreen(player_->profile(), player_->practice())); });
    return page;
}

Screen* Router::makeProgressPage() {
    auto* page = new StatisticsScreen(player_->profile(), clock_);
    connect(page, &StatisticsScreen::playRequested, this, &Router::play);
    connect(page, &StatisticsScreen::reviewRequested, this, &Router::showReview);
    return page;
}

void Router::showNotice(const QString& notice) {
    qWarning().noquote() << notice;
    Dialog::tell(&screens_, tr("About your progress"), notice);
}

void Router::pushUntilReloaded(Screen* screen) {
    connect(&player_->profile(), &Profile::reloaded, screen, &Screen::backRequested);
    screens_.push(screen);
}

} // namespace orime
