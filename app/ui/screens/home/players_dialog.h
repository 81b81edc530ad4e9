#pragma once

#include "app/player/roster.h"
#include "app/ui/common/dialog.h"

namespace orime {

/// Who plays on this computer: choose, add, rename or remove one.
class PlayersDialog : public Dialog {
    Q_OBJECT

public:
    PlayersDialog(const Roster& roster, int playing, QWidget* owner);

signals:
    void chosen(const orime::RosterEntry& player);
    void renamed();
    /// Confirmed already. Whoever has the player's files open must do it.
    void removalRequested(const orime::RosterEntry& player);

private:
    QLayout* makeRow(const RosterEntry& player, bool isPlaying, bool isAlone);

    const Roster& roster_;
};

} // namespace orime
