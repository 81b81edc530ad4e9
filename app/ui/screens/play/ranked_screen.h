#pragma once

#include "app/player/session/ranked_session.h"
#include "app/ui/screens/play/play_screen.h"

namespace orime {

/// The usual play screen, on whichever puzzle the server has dealt.
class RankedScreen : public PlayScreen {
    Q_OBJECT

public:
    /// The connection must be settled, with a puzzle.
    explicit RankedScreen(client::RankedConnection& connection);

signals:
    void rankingsRequested(orime::Mode mode);

private:
    void follow();
    void dealNext(Mode mode);
    void showTitle();

    client::RankedConnection& connection_;
    RankedSession* session_ = nullptr;
    bool isDealing_ = false;
};

} // namespace orime
