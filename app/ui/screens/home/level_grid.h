#pragma once

#include <vector>

#include <QGridLayout>

#include "app/player/progress/campaign.h"
#include "app/ui/common/label.h"
#include "app/ui/common/puzzle_tile.h"
#include "app/ui/common/tile_focus.h"

namespace orime {

/// Every level of one mode, by chapter.
class LevelGrid : public QWidget {
    Q_OBJECT

public:
    explicit LevelGrid(Mode mode);

    void setCampaign(const Campaign& campaign);

    std::optional<LevelOrigin> next() const { return next_; }

signals:
    void levelChosen(const orime::LevelOrigin& level);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Chapter {
        Label* note;
        QGridLayout* grid;
        std::vector<PuzzleTile*> tiles;
    };

    void addChapter(int chapter);
    void setLevel(const LevelOrigin& level, const Campaign& campaign);
    void arrange(int columns);

    Mode mode_;
    int columns_ = 0;
    std::optional<LevelOrigin> next_;
    TileFocus* focus_;
    std::vector<Chapter> chapters_;
};

} // namespace orime
