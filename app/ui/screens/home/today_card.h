#pragma once

#include "app/player/profile/profile.h"
#include "app/ui/common/controls/button.h"
#include "app/ui/common/controls/card.h"

namespace orime {

class DailyTile;

/// Today's puzzles side by side, with the streak and the way to earlier days.
class TodayCard : public Card {
    Q_OBJECT

public:
    TodayCard(const Profile& profile, const Clock& clock);

    void refresh();

signals:
    void playRequested(const orime::PlayRequest& request);
    void archiveRequested();

private:
    void copyResults();

    const Profile& profile_;
    const Clock& clock_;
    Button* copy_;
    Button* earlier_;
    std::vector<DailyTile*> tiles_;
};

} // namespace orime
