#pragma once

#include <vector>

#include <QFutureWatcher>

#include "app/player/profile/profile.h"
#include "app/ui/common/tiles/feature_card.h"

namespace orime {

/// Invites to practice. Once the chosen mode has been practised, it shows the rating and its recent course.
class PracticeCard : public FeatureCard {
    Q_OBJECT

public:
    explicit PracticeCard(const Profile& profile);

    void refresh();

protected:
    void paintPicture(QPainter& painter, const QRectF& square) const override;

private:
    const Profile& profile_;
    Label* rating_;
    std::vector<RatingPoint> history_;
    QFutureWatcher<std::vector<RatingPoint>> reading_;
};

} // namespace orime
