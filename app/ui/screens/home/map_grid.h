#pragma once

#include <map>

#include "app/player/library/puzzle_library.h"
#include "app/player/profile/profile.h"
#include "app/player/progress/journey.h"
#include "app/ui/common/tiles/tile_grid.h"

namespace orime {

class MapModel;

/// A card for each scene, and then for each pack that has puzzles.
class MapGrid : public TileGrid {
    Q_OBJECT

public:
    explicit MapGrid(Profile& profile);

    void paintFace(QPainter& painter, const QRect& card, int row) const override;

signals:
    void chapterChosen(orime::ChapterId chapter);
    void packChosen(const QString& id);

protected:
    QSize cellIn(QSize room) const override;
    bool event(QEvent* event) override;

private:
    void refresh();
    const QImage& pictureOf(ChapterId chapter, QSize size) const;
    void paintScene(QPainter& painter, const QRect& view, const QRect& words, ChapterId chapter) const;
    void paintPack(QPainter& painter, const QRect& view, const QRect& words, const KeptPack& kept) const;

    Profile& profile_;
    MapModel* model_;
    mutable std::map<int, QImage> pictures_; ///< by place in the journey; each is drawn when it is first seen
};

} // namespace orime
