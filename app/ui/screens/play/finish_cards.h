#pragma once

#include "app/player/session/saved_session.h"
#include "app/ui/common/controls/card.h"

namespace orime {

/// After a daily: the streak, the week so far, and the time to the next.
class WeekCard : public Card {
    Q_OBJECT

public:
    WeekCard(const Profile& profile, const Clock& clock);
};

/// After a level that finished its chapter.
class ChapterCard : public Card {
    Q_OBJECT

public:
    ChapterCard(Mode mode, const ChapterNews& news, const Profile& profile);
};

} // namespace orime
