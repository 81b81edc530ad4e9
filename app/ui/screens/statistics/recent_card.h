#pragma once

#include "app/player/profile/profile.h"
#include "app/player/records/review_request.h"
#include "app/ui/common/controls/button.h"
#include "app/ui/common/controls/card.h"

namespace orime {

/// The latest attempts, each to review or to play again. It is hidden while there are none.
class RecentCard : public Card {
    Q_OBJECT

public:
    explicit RecentCard(const Profile& profile);

signals:
    void playRequested(const orime::PlayRequest& request);
    void reviewRequested(const orime::ReviewRequest& request);

private:
    void showAttempts(const std::vector<RecentAttempt>& attempts);
    void showRows(int count);
    QWidget* makeRow(const RecentAttempt& attempt);

    const Profile& profile_;
    QWidgetList rows_;
    Button* more_;
};

} // namespace orime
