#pragma once

#include "app/player/session/ranked_session.h"
#include "app/ui/screens/play/play_screen.h"

namespace orime {

/// The usual play screen, on whichever puzzle the server has dealt.
class RankedScreen : public PlayScreen {
    Q_OBJECT

public:
    RankedScreen(client::RankedConnection& connection, const protocol::RankedPuzzle& dealt, Profile& profile);

signals:
    void rankingsRequested(orime::Mode mode);

private:
    void follow();
    void offerActions();
    void dealNext(Mode mode);
    void showTitle();

    client::RankedConnection& connection_;

    Profile& profile_;
    bool isDealing_ = false;
};

} // namespace orime
