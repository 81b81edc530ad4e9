#pragma once

#include <functional>

#include "app/player/library/puzzle_library.h"
#include "app/player/profile/profile.h"
#include "app/ui/common/tiles/tile_list.h"

namespace orime {

class PacksModel;

/// A row to press for each of the library's packs that passes a test, with its size and its stars.
class PackList : public TileList {
    Q_OBJECT

public:
    static constexpr int kRowHeight = 68;

    using Filter = std::function<bool(const KeptPack&)>;

    PackList(const PuzzleLibrary& library, const Profile& profile, const Filter& lists);

    /// Its size and its stars, in a line.
    static QString summaryOf(const KeptPack& kept, const Profile& profile);

    void paintFace(QPainter& painter, const QRect& card, int row) const override;

signals:
    void chosen(const QString& id);

private:
    PacksModel* model_;
};

} // namespace orime
