#pragma once

#include "app/player/profile/profile.h"
#include "app/player/progress/journey.h"
#include "app/ui/common/screen.h"

namespace orime {

/// Every scene in the journey's order, and after them the player's packs.
class MapScreen : public Screen {
    Q_OBJECT

public:
    /// The focus starts on that chapter.
    MapScreen(Profile& profile, ChapterId shown);

signals:
    void chapterChosen(orime::ChapterId chapter);
    void packChosen(const QString& id);
    void openRequested();
};

} // namespace orime
