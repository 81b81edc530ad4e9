#include "app/ui/screens/online/online.h"

#include "app/ui/screens/online/join_dialog.h"
#include "app/ui/screens/online/leave_dialog.h"
#include "app/ui/screens/online/ranked_lobby.h"
#include "app/ui/screens/online/rankings_screen.h"
#include "app/ui/screens/online/sync_status.h"
#include "app/ui/screens/play/ranked_screen.h"
#include "sync/protocol/days.h"

namespace orime {

Online::Online(Profile& profile, Navigator& navigator)
    : profile_(profile), navigator_(navigator), client_(profile.syncFolder()) {
    connect(&profile, &Profile::dailyWon, this, &Online::send);
    connect(&profile, &Profile::restored, &client_, &client::Client::reload);
    connect(&client_, &client::Client::membershipEnding, this, &Online::closeScreens);
}

void Online::showRankings() {
    whenJoined([this] { openRankings(kModes.front(), {}); });
}

void Online::showRanked() {
    whenJoined([this] {
        auto* lobby = new RankedLobby(client_.joined()->ranked);
        connect(lobby, &RankedLobby::playRequested, this, &Online::playRanked);
        push(lobby);
    });
}

QWidget* Online::statusWidget() {
    auto* status = new SyncStatus(client_);
    connect(status, &QAbstractButton::clicked, this, &Online::showRankings);
    return status;
}

void Online::join(const QString& address) {
    client_.join(address, this, [this, address](const QString& trouble) {
        trouble.isEmpty() ? sendRecentDailies() : askToJoin(address, trouble, [] {});
    });
}

void Online::askToJoin(const QString& address, const QString& trouble, const std::function<void()>& then) {
    auto* dialog = new JoinDialog(client_, address, navigator_.surface());
    connect(dialog, &JoinDialog::joined, this, [this, then] {
        sendRecentDailies();
        then();
    });
    dialog->open();
    dialog->showTrouble(trouble);
}

void Online::whenJoined(const std::function<void()>& then) {
    const client::Joined* joined = client_.joined();
    if (joined == nullptr) {
        askToJoin(client::Client::defaultServer(), {}, then);
    } else if (joined->isForgotten) {
        askToJoin(joined->link.membership().address.toString(),
                  tr("The server no longer knows you. You can join it as a new player."), then);
    } else {
        then();
    }
}

void Online::askToLeave() {
    auto* dialog = new LeaveDialog(client_, navigator_.surface());
    // Trying to leave emptied the outbox.
    connect(dialog, &LeaveDialog::stayed, this, &Online::sendRecentDailies);
    dialog->open();
}

void Online::openRankings(Mode mode, std::optional<protocol::Period> period) {
    auto* screen = new RankingsScreen(*client_.joined(), mode, period);
    connect(screen, &RankingsScreen::leaveRequested, this, &Online::askToLeave);
    connect(screen, &RankingsScreen::joinRequested, this, [this] {
        askToJoin(client_.joined()->link.membership().address.toString(), {}, [this] { showRankings(); });
    });
    push(screen);
}

void Online::playRanked() {
    auto* screen = new RankedScreen(client_.joined()->ranked);
    connect(screen, &RankedScreen::rankingsRequested, this,
            [this](Mode mode) { openRankings(mode, protocol::Period::Week); });
    push(screen);
}

void Online::push(Screen* screen) {
    std::erase(screens_, nullptr);
    screens_.emplace_back(screen);
    navigator_.push(screen);
}

void Online::closeScreens() {
    for (; !screens_.empty(); screens_.pop_back()) {
        if (Screen* screen = screens_.back()) {
            emit screen->backRequested();
        }
    }
}

void Online::send(const DailyLog& log) {
    if (client::Joined* joined = client_.joined()) {
        joined->outbox.add(log.date, log.mode, log.moves);
    }
}

void Online::sendRecentDailies() {
    profile_.countedLogs(protocol::oldestDate(std::chrono::system_clock::now()))
        .then(this, [this](const std::vector<DailyLog>& logs) {
            for (const DailyLog& log : logs) {
                send(log);
            }
        });
}

} // namespace orime
