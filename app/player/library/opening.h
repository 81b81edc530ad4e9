#pragma once

#include <optional>

#include <QImage>
#include <QStringList>

#include "app/player/library/puzzle_library.h"
#include "sync/client/invitation.h"

namespace orime {

/// What came of opening something: a puzzle, a pack, an invitation, or none. Any par that it claimed is gone.
struct Opened {
    std::optional<Puzzle> puzzle;
    KeptPackPtr pack;
    QByteArray packFile; ///< for the library to store; empty if the pack is too large to be kept
    std::optional<client::Invitation> invitation;
    QString fault;       ///< why there is none, or why the pack could not be kept
    int unreadCodes = 0; ///< further codes of a message, which have a typo or need a newer version
};

/// Each source is a path, a `file:` address, a code, a link, a message with codes in it, a fold sequence or a
/// file's text. Several sources, or several codes, make one pack.
/// An invitation, in a text or a file, comes before anything else. This may take seconds.
Opened openSources(const QStringList& sources, const std::stop_token& stop);

/// A picture of a card that came with no file, as from the clipboard.
Opened openPicture(const QImage& picture);

} // namespace orime
