#pragma once

#include "app/player/progress/practice_supply.h"
#include "app/player/progress/profile.h"
#include "app/player/session/saved_session.h"
#include "app/ui/screens/play/play_screen.h"

namespace orime {

/// The play screen for all that needs no server: it names what is played, and knows what comes next.
class LocalPlayScreen : public PlayScreen {
    Q_OBJECT

public:
    /// The puzzle that follows a shared one in its pack.
    using Sequel = std::function<std::optional<PlayRequest>(const Puzzle&)>;

    LocalPlayScreen(Profile& profile, PracticeSupply& practice, Sequel sequel);

    void play(const PlayRequest& request);

signals:
    void shareRequested(const orime::Puzzle& puzzle);

private:
    void showTitle();
    void playNext();
    void copyResult();

    Profile& profile_;
    PracticeSupply& practice_;
    Sequel sequel_;
    PlayRequest request_;
    SavedSession* saved_ = nullptr;
};

} // namespace orime
