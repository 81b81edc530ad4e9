#pragma once

#include <QWidget>

#include "app/player/profile/profile.h"

namespace orime {

/// After a daily: the streak, the time to the next, and the week so far.
class StreakLine : public QWidget {
    Q_OBJECT

public:
    StreakLine(const Profile& profile, const Clock& clock);
};

} // namespace orime
