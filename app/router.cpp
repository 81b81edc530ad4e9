#include "app/router.h"

#include "app/player/progress/campaign.h"
#include "app/ui/common/questions.h"
#include "app/ui/screens/archive/archive_screen.h"
#include "app/ui/screens/help/help_dialog.h"
#include "app/ui/screens/home/home_screen.h"
#include "app/ui/screens/home/pack_shelf.h"
#include "app/ui/screens/home/players_dialog.h"
#include "app/ui/screens/online/sync_status.h"
#include "app/ui/screens/play/local_play_screen.h"
#include "app/ui/screens/practice/practice_screen.h"
#include "app/ui/screens/settings/settings_screen.h"
#include "app/ui/screens/sharing/open_dialog.h"
#include "app/ui/screens/sharing/share_dialog.h"
#include "app/ui/screens/statistics/statistics_screen.h"

namespace orime {

Router::Router(ScreenStack& screens, DeviceSettings& device, Preferences& preferences, Roster roster,
               const RosterEntry& playing, const Clock& clock)
    : screens_(screens),
      device_(device),
      preferences_(preferences),
      clock_(clock),
      roster_(std::move(roster)) {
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
    if (!launch.player.isEmpty()) {
        Questions::tryChange(&screens_, [&] { switchTo(roster_.findOrAdd(launch.player)); });
    }
    if (screens_.top() == nullptr) {
        player_->profile().isNew() && launch.puzzle.isEmpty() ? play(requestFor(LevelOrigin{})) : showHome();
    }
    if (!launch.puzzle.isEmpty()) {
        open({launch.puzzle});
    }
    if (!launch.join.isEmpty()) {
        join(launch.join);
    }
}

void Router::switchTo(const RosterEntry& player) {
    if (player.number != playing_.number) {
        openPlayer(player);
        showHome();
    }
}

void Router::play(const PlayRequest& request) {
    if (auto* playing = qobject_cast<LocalPlayScreen*>(screens_.top())) {
        playing->play(request);
        return;
    }
    auto* screen = new LocalPlayScreen(*player_, request);
    connect(screen, &LocalPlayScreen::shareRequested, screen,
            [screen](const Puzzle& puzzle) { ShareDialog::offer(puzzle, screen); });
    pushUntilRestored(screen);
}

void Router::showSettings() {
    screens_.push(new SettingsScreen(preferences_, player_->profile()));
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
            playing_ = roster_.entryOf(playing_.number);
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
    device_.adoptFrom(profile);
    preferences_.setProfile(profile);
    playing_ = roster_.entryOf(player.number); // now that a name that was never chosen can be translated
    connect(&profile, &Profile::noticed, this, &Router::showNotice);
    for (const QString& notice : profile.openingNotices()) {
        QTimer::singleShot(0, &profile, [this, notice] { showNotice(notice); }); // once there is a window
    }

    Importer& importer = player_->importer();
    connect(&importer, &Importer::slow, this,
            [this, &importer] { OpenDialog::showWait(importer, &screens_); });
    connect(&importer, &Importer::opened, this, &Router::present);
}

void Router::removePlayer(const RosterEntry& player) {
    Dialog::closeAllOf(screens_);
    for (const RosterEntry& other : roster_.players()) {
        if (player.number == playing_.number) {
            switchTo(other);
        }
    }
    Questions::tryChange(&screens_, [&] {
        const QString aside = QDir::toNativeSeparators(roster_.remove(player));
        Dialog::tell(&screens_, tr("“%1” has been removed").arg(player.name),
                     tr("Their files are now in %1.").arg(aside));
    });
}

void Router::showHome() {
    Profile& profile = player_->profile();
    const auto pushPlayable = [this]<typename Playable>(Playable* screen) {
        connect(screen, &Playable::playRequested, this, &Router::play);
        screens_.push(screen);
    };

    auto* home = new HomeScreen(profile, clock_, player_->practice());
    home->addLink(tr("Studio"), [this] { showStudio(); });
    home->addLink(tr("Open"), [this] { showOpenDialog(); });
    home->addLink(tr("Archive"), [=, this, &profile] { pushPlayable(new ArchiveScreen(profile, clock_)); });
    home->addLink(tr("Ranked"), [this] { showRanked(); });
    home->addLink(tr("Rankings"), [this] { showRankings(); });
    home->addLink(tr("Statistics"),
                  [this, &profile] { screens_.push(new StatisticsScreen(profile, clock_)); });
    home->addLink(tr("Settings"), [this] { showSettings(); });
    home->setPlayerName(playing_.name);
    connect(home, &HomeScreen::playersRequested, this, &Router::showPlayers);

    auto* status = new SyncStatus(player_->client());
    connect(status, &QAbstractButton::clicked, this, &Router::showRankings);
    home->addStatus(status);
    auto* shelf = new PackShelf(player_->library(), profile);
    connect(shelf, &PackShelf::chosen, this, &Router::showPack);
    home->addShelf(shelf);
    connect(home, &HomeScreen::practiceRequested, this,
            [=, this, &profile] { pushPlayable(new PracticeScreen(profile, player_->practice())); });
    pushPlayable(home);
    disconnect(home, &Screen::backRequested, nullptr, nullptr); // there is nothing behind home
}

void Router::showNotice(const QString& notice) {
    qWarning().noquote() << notice;
    Dialog::tell(&screens_, tr("About your progress"), notice);
}

void Router::pushUntilRestored(Screen* screen) {
    connect(&player_->profile(), &Profile::restored, screen, &Screen::backRequested);
    screens_.push(screen);
}

} // namespace orime
