#pragma once

#include "app/player/progress/profile.h"
#include "app/ui/screens/home/feature_card.h"

namespace orime {

/// Today's puzzle of one mode, and how the player stands with it.
class DailyCard : public FeatureCard {
    Q_OBJECT

public:
    DailyCard(Mode mode, const Profile& profile, const Clock& clock);

    void setDate(Date today);

signals:
    void playRequested(const orime::PlayRequest& request);

private:
    void copyResult();

    const Profile& profile_;
    DailyOrigin daily_;
    Button* copy_;
};

} // namespace orime
