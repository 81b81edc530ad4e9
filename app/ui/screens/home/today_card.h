#pragma once

#include "app/player/profile/profile.h"
#include "app/ui/common/controls/button.h"
#include "app/ui/common/controls/card.h"
#include "app/ui/common/controls/label.h"

namespace orime {

class DailyTile;

/// Today's puzzles with the streak, one result for them all, and the way to earlier days.
class TodayCard : public Card {
    Q_OBJECT

public:
    TodayCard(const Profile& profile, const Clock& clock);

    void refresh();

    /// In the order for Tab.
    QWidgetList buttons() const;

signals:
    void playRequested(const orime::PlayRequest& request);
    void archiveRequested();

private:
    void copyResults();

    const Profile& profile_;
    const Clock& clock_;
    Label* streak_;
    Button* copy_;
    Button* earlier_;
    std::vector<DailyTile*> tiles_;
};

} // namespace orime
