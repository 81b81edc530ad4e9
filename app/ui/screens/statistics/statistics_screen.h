#pragma once

#include "app/player/profile/profile.h"
#include "app/ui/common/screen.h"

namespace orime {

class BarChart;
class DaysChart;

/// What was folded; then totals, the days played, folds over par and practice ratings, once there are any.
class StatisticsScreen : public Screen {
    Q_OBJECT

public:
    StatisticsScreen(Profile& profile, const Clock& clock);

private:
    QLayout* makeTotals(const Profile& profile);
    void setHistory(const Statistics& statistics, Date today);

    Label* wins_ = nullptr;
    Label* perfectWins_ = nullptr;
    Label* cleanWins_ = nullptr;
    QWidget* history_;
    DaysChart* days_;
    BarChart* foldsOverPar_;
};

} // namespace orime
