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
    RankedSession& ranked() const { return *static_cast<RankedSession*>(session()); }
    void follow();
    void offerActions();
    void dealNext();
    /// Once the server has the win.
    QString ratingLine() const;
    std::optional<int> rating() const;
    void showTitle();

    client::RankedConnection& connection_;
    Profile& profile_;
    std::optional<int> ratingBefore_; ///< as this puzzle was dealt
    bool isDealing_ = false;
};

} // namespace orime
