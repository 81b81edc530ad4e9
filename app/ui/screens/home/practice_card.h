#pragma once

#include "app/player/profile/profile.h"
#include "app/ui/common/controls/button.h"

namespace orime {

/// Invites to practice. Once the chosen mode has been practised, it shows the rating.
class PracticeCard : public Pressable {
    Q_OBJECT

public:
    explicit PracticeCard(const Profile& profile);

    void refresh();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Profile& profile_;
};

} // namespace orime
