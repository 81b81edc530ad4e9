#pragma once

#include <functional>
#include <vector>

#include <QPointer>

#include "app/player/progress/profile.h"
#include "app/ui/screens/navigator.h"
#include "sync/client/client.h"

namespace orime {

/// Everything online, as the window sees it. Until the player joins a server it touches no network.
class Online : public QObject {
    Q_OBJECT

public:
    /// It must outlive the screens and widgets that it makes.
    Online(Profile& profile, Navigator& navigator);

    // Each first asks a player who has not joined to do so.
    void showRankings();
    void showRanked();

    /// A new small button that says how sending stands, and opens the rankings. It hides until there is a
    /// server.
    QWidget* statusWidget();

    /// Joins without asking. If that fails, the join dialog opens and says why.
    void join(const QString& address);

private:
    /// Calls `then` once the player has joined.
    void askToJoin(const QString& address, const QString& trouble, const std::function<void()>& then);
    void whenJoined(const std::function<void()>& then);
    void askToLeave();
    void openRankings(Mode mode, std::optional<protocol::Period> period);
    void playRanked();
    void push(Screen* screen);
    void closeScreens();
    void send(const DailyLog& log);
    void sendRecentDailies();

    Profile& profile_;
    Navigator& navigator_;
    client::Client client_;
    std::vector<QPointer<Screen>> screens_;
};

} // namespace orime
