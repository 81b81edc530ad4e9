// The routes to everything online. Until the player joins a server, none touches the network.

#include "app/input/causes.h"
#include "app/player/records/daily.h"
#include "app/router.h"
#include "app/ui/screens/groups/group_dialogs.h"
#include "app/ui/screens/groups/groups_screen.h"
#include "app/ui/screens/online/invitation_dialog.h"
#include "app/ui/screens/online/join_dialog.h"
#include "app/ui/screens/online/leave_dialog.h"
#include "app/ui/screens/online/online_page.h"
#include "app/ui/screens/play/ranked_screen.h"
#include "app/ui/screens/play/skipped_screen.h"
#include "app/ui/screens/rankings/ranked_lobby.h"
#include "app/ui/screens/rankings/rankings_screen.h"
#include "app/ui/screens/sets/give_dialog.h"
#include "app/ui/screens/sets/set_screen.h"
#include "geometry/input_error.h"

namespace orime {

void Router::showRankings() {
    whenJoined([this] { openRankings(kModes.front(), RankingKind::Daily); });
}

void Router::showRanked() {
    whenJoined([this] {
        client::RankedConnection& ranked = player_->client().joined()->ranked;
        auto* lobby = new RankedLobby(ranked);
        connect(lobby, &RankedLobby::ratingsRequested, this,
                [this] { openRankings(kModes.front(), RankingKind::Rating); });
        // It comes over the next puzzle, which the lobby or the play screen shows by then.
        connect(&ranked, &client::RankedConnection::skipped, lobby, [this](const Puzzle& puzzle) {
            auto* screen = new SkippedScreen(puzzle);
            connectPlay(screen);
            screens_.push(screen);
        });
        connect(lobby, &RankedLobby::playRequested, this, &Router::playRanked);
        pushWhileJoined(lobby);
    });
}

void Router::showGroups() {
    whenJoined([this] { openGroups({kModes.front(), clock_.today()}); });
}

void Router::join(const QString& address) {
    if (address.trimmed().startsWith(u"orime:", Qt::CaseInsensitive)) {
        open({address});
        return;
    }
    client::Client& client = player_->client();
    client.join(address, &client, [this, address](const QString& trouble) {
        if (!trouble.isEmpty()) {
            askToJoin(address, trouble, [] {});
        }
    });
}

Screen* Router::makeOnlinePage() {
    auto* page = new OnlinePage(player_->client());
    connect(page, &OnlinePage::rankedRequested, this, &Router::showRanked);
    connect(page, &OnlinePage::rankingsRequested, this, &Router::showRankings);
    connect(page, &OnlinePage::groupsRequested, this, &Router::showGroups);
    return page;
}

void Router::whenJoined(const std::function<void()>& then) {
    const client::Joined* joined = player_->client().joined();
    if (joined == nullptr) {
        askToJoin(client::Client::defaultServer(), {}, then);
    } else if (joined->isForgotten) {
        askToJoin(joined->link.membership().address.toString(),
                  tr("The server no longer knows you. You can join it as a new player."), then);
    } else {
        then();
    }
}

void Router::askToJoin(const QString& address, const QString& trouble, const std::function<void()>& then) {
    auto* dialog = new JoinDialog(player_->client(), address, &screens_);
    connect(dialog, &JoinDialog::succeeded, this, then);
    connect(dialog, &JoinDialog::invited, this, &Router::askToAccept);
    dialog->open();
    dialog->showTrouble(trouble);
}

void Router::askToAccept(const client::Invitation& invitation) {
    for (auto* earlier : screens_.findChildren<InvitationDialog*>()) {
        earlier->close();
    }
    auto* dialog = new InvitationDialog(player_->client(), invitation, &screens_);
    connect(dialog, &InvitationDialog::succeeded, this, [this] {
        if (qobject_cast<GroupsScreen*>(screens_.top()) == nullptr) {
            showGroups();
        }
    });
    dialog->open();
}

void Router::openGroups(const DailyOrigin& daily) {
    auto* screen = new GroupsScreen(*player_->client().joined(), player_->profile(), clock_, daily);
    connect(screen, &GroupsScreen::invited, this, &Router::askToAccept);
    connect(screen, &GroupsScreen::dailyRequested, this,
            [this](const DailyOrigin& wanted) { play(requestFor(wanted)); });
    connect(screen, &GroupsScreen::setRequested, this, &Router::showSet);
    connect(screen, &GroupsScreen::challengeGiven, this, [this](const std::string& id) {
        if (SetScreen* set = showSet(id)) {
            set->showPage(SetScreen::Page::Puzzles);
            set->takeFocus();
        }
    });
    connect(screen, &GroupsScreen::reviewRequested, this, &Router::showReview);
    pushWhileJoined(screen);
}

SetScreen* Router::showSet(const std::string& id) {
    const client::GroupSet* set = player_->client().findSet(id);
    if (set == nullptr) {
        return nullptr;
    }
    auto* screen = new SetScreen(*player_->client().joined(), player_->profile(), *set);
    connect(screen, &SetScreen::playRequested, this, &Router::play);
    connect(screen, &SetScreen::reviewRequested, this, &Router::showReview);
    pushWhileJoined(screen);
    return screen;
}

void Router::offerToGive(const KeptPackPtr& puzzles) {
    whenJoined([this, puzzles] {
        client::Groups& groups = player_->client().joined()->groups;
        if (!groups.list().empty()) {
            askHowToGive(*puzzles);
            return;
        }
        RequestDialog* making = GroupDialogs::make(groups, screens_.top());
        connect(making, &RequestDialog::succeeded, this, [this, puzzles] { askHowToGive(*puzzles); });
        connect(&player_->client(), &client::Client::membershipEnding, making, &QDialog::reject);
    });
}

void Router::askHowToGive(const KeptPack& puzzles) {
    try {
        auto* dialog = new GiveDialog(player_->client(), puzzles, clock_.today(), screens_.top());
        connect(dialog, &GiveDialog::given, this, &Router::showSet);
        dialog->open();
    } catch (const InputError& error) {
        Dialog::tell(&screens_, tr("These cannot be given as a set"), causeOf(error));
    }
}

void Router::tellOfRemoval(const QString& group) {
    Dialog::tell(&screens_, tr("You were removed from “%1”").arg(group),
                 tr("Its owner has removed you, so you no longer see its tables and sets. Your own stars and "
                    "progress are kept."));
}

void Router::openRankings(Mode mode, RankingKind kind) {
    client::Client& client = player_->client();
    auto* screen = new RankingsScreen(*client.joined(), clock_, mode, kind);
    connect(screen, &RankingsScreen::leaveRequested, this,
            [screen, &client] { (new LeaveDialog(client, screen))->open(); });
    connect(screen, &RankingsScreen::joinRequested, this, [this, &client] {
        askToJoin(client.joined()->link.membership().address.toString(), {}, [this] { showRankings(); });
    });
    pushWhileJoined(screen);
}

void Router::playRanked(const protocol::RankedPuzzle& dealt) {
    auto* screen = new RankedScreen(player_->client().joined()->ranked, dealt, player_->profile());
    connectPlay(screen);
    connect(screen, &RankedScreen::rankingsRequested, this,
            [this](Mode mode) { openRankings(mode, RankingKind::WeekPoints); });
    pushWhileJoined(screen);
}

void Router::pushWhileJoined(Screen* screen) {
    connect(&player_->client(), &client::Client::membershipEnding, screen, &Screen::backRequested);
    screens_.push(screen);
}

} // namespace orime
