#pragma once

#include "app/player/player.h"
#include "app/player/session/saved_session.h"
#include "app/ui/screens/play/play_screen.h"

namespace orime {

/// The play screen for all that needs no server: it names what is played, and offers what comes next.
class LocalPlayScreen : public PlayScreen {
    Q_OBJECT

public:
    LocalPlayScreen(Player& player, const PlayRequest& request);

    void play(const PlayRequest& request);

signals:
    void shareRequested(const orime::Puzzle& puzzle);

private:
    const SavedSession& saved() const { return static_cast<const SavedSession&>(*session()); }
    void introduce();
    void showTitle();
    void playNext();
    void copyResult();

    Player& player_;
};

} // namespace orime
