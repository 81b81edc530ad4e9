#pragma once

#include <cstdint>

#include <QStringList>

namespace orime {

/// What a restore does with the present profile.
enum class Restoring : std::uint8_t {
    Merge,   ///< it gains what the backup has
    Replace, ///< it gives way to the backup, but for its keys
};

/// What came of a backup or a restore, in words for the player.
struct Transfer {
    QString fault;     ///< empty if it was done
    QStringList notes; ///< files that were left out, or kept twice
};

} // namespace orime
