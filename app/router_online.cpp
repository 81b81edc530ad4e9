// The routes to everything online. Until the player joins a server, none touches the network.

#include "app/router.h"
#include "app/ui/screens/online/join_dialog.h"
#include "app/ui/screens/online/leave_dialog.h"
#include "app/ui/screens/online/online_page.h"
#include "app/ui/screens/online/ranked_lobby.h"
#include "app/ui/screens/online/rankings_screen.h"
#include "app/ui/screens/play/ranked_screen.h"

namespace orime {

void Router::showRankings() {
    whenJoined([this] { openRankings(kModes.front(), {}); });
}

void Router::showRanked() {
    whenJoined([this] {
        auto* lobby = new RankedLobby(player_->client().joined()->ranked);
        connect(lobby, &RankedLobby::playRequested, this, &Router::playRanked);
        pushWhileJoined(lobby);
    });
}

void Router::join(const QString& address) {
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
    connect(dialog, &JoinDialog::joined, this, then);
    dialog->open();
    dialog->showTrouble(trouble);
}

void Router::openRankings(Mode mode, std::optional<protocol::Period> period) {
    client::Client& client = player_->client();
    auto* screen = new RankingsScreen(*client.joined(), clock_, mode, period);
    connect(screen, &RankingsScreen::leaveRequested, this,
            [screen, &client] { (new LeaveDialog(client, screen))->open(); });
    connect(screen, &RankingsScreen::joinRequested, this, [this, &client] {
        askToJoin(client.joined()->link.membership().address.toString(), {}, [this] { showRankings(); });
    });
    pushWhileJoined(screen);
}

void Router::playRanked(const protocol::RankedPuzzle& dealt) {
    auto* screen = new RankedScreen(player_->client().joined()->ranked, dealt, player_->profile());
    connect(screen, &PlayScreen::helpRequested, this, &Router::showHelp);
    connect(screen, &RankedScreen::rankingsRequested, this,
            [this](Mode mode) { openRankings(mode, protocol::Period::Week); });
    pushWhileJoined(screen);
}

void Router::pushWhileJoined(Screen* screen) {
    connect(&player_->client(), &client::Client::membershipEnding, screen, &Screen::backRequested);
    screens_.push(screen);
}

} // namespace orime
