#pragma once

#include "app/player/profile/profile.h"
#include "app/player/records/review_request.h"
#include "app/ui/common/screen.h"

namespace orime {

class BarChart;
class DaysChart;
class RecentCard;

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
    QLayout* makeTotals(const Profile& profile);
    void setHistory(const Statistics& statistics, Date today);

    Label* wins_ = nullptr;
    Label* perfectWins_ = nullptr;
    Label* cleanWins_ = nullptr;
    RecentCard* recent_;
    QWidget* history_;
    DaysChart* days_;
    BarChart* foldsOverPar_;
};

} // namespace orime
