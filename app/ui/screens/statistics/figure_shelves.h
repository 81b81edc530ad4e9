#pragma once

#include <vector>

#include <QImage>

#include "app/player/profile/profile.h"
#include "app/scenery/figurine.h"
#include "app/ui/progress/charts.h"

namespace orime {

/// Every level that the player has won, painted, in the journey's order. While they are few, the outlines of
/// those to come follow them.
class FigureShelves : public Chart {
    Q_OBJECT

public:
    explicit FigureShelves(const Profile& profile);

protected:
    void paintChart(QPainter& painter, const QRectF& area) const override;
    void changeEvent(QEvent* event) override;

private:
    void paintShelves(QPainter& painter, QSizeF room) const;

    std::vector<Figurine> figures_;
    int won_ = 0; ///< these come first
    mutable QImage picture_;
};

} // namespace orime
