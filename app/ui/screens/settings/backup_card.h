#pragma once

#include "app/player/profile/backups.h"
#include "app/ui/common/controls/card.h"

namespace orime {

/// Backs the player's progress up to a file, and brings it back.
class BackupCard : public Card {
    Q_OBJECT

public:
    explicit BackupCard(Backups& backups);

    void backUpTo(const QString& path);
    /// Asks first whether to merge or to replace.
    void restoreFrom(const QString& path);

private:
    void askHow(const QString& path, const BackupOwner& owner);
    void askWho(const QString& path, const BackupOwner& owner, Restoring how);
    void restore(const QString& path, Restoring how, Identity identity);

    Backups& backups_;
};

} // namespace orime
