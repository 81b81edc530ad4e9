#pragma once

#include "app/player/profile/profile.h"
#include "app/player/records/review_request.h"
#include "app/ui/common/screen.h"

namespace orime {

/// What was folded, and the latest attempts; then totals, the days played, folds over par and practice
/// ratings, once there are any.
class StatisticsScreen : public Screen {
    Q_OBJECT

public:
    StatisticsScreen(Profile& profile, const Clock& clock);

signals:
    void playRequested(const orime::PlayRequest& request);
    void reviewRequested(const orime::ReviewRequest& request);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void fill();

    const Profile& profile_;
    const Clock& clock_;
    QWidget* cards_ = nullptr;
    bool isStale_ = false;
};

} // namespace orime
