#pragma once

#include <cstdint>

#include <QStringList>

// What a player chooses and is told when backing up and restoring.
namespace orime {

/// What a restore does with the present progress, packs and settings.
enum class Restoring : std::uint8_t {
    Merge,   ///< they gain what the backup has
    Replace, ///< they give way to the backup's
};

/// Who the player is online after a restore.
enum class Identity : std::uint8_t {
    Keep, ///< as before: the backup's keys and membership are left out
    Take, ///< the backup's player; the present keys stay behind theirs
};

/// Whose a backup is.
struct BackupOwner {
    QString fault;                 ///< why it cannot be restored; empty if it can
    QString name;                  ///< empty if its player never chose one
    QString alias;                 ///< on their server; empty if they had joined none
    QString server;                ///< the "host:port" of that server, or else of their latest key
    bool hasOtherIdentity = false; ///< it has a key or a membership that this profile has not
};

/// What came of a backup or a restore, in words for the player.
struct Transfer {
    QString fault;     ///< empty if it was done
    QStringList notes; ///< what was left out, or kept twice
};

} // namespace orime
