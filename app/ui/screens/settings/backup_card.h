#pragma once

#include "app/player/progress/profile.h"
#include "app/ui/common/controls/card.h"

namespace orime {

/// Backs the player's progress up to a file, and brings it back.
class BackupCard : public Card {
    Q_OBJECT

public:
    explicit BackupCard(Profile& profile);

    void backUpTo(const QString& path);
    /// Asks first whether to merge or to replace.
    void restoreFrom(const QString& path);

private:
    Profile& profile_;
};

} // namespace orime
