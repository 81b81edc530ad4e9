#pragma once

#include <vector>

#include "app/player/progress/profile.h"
#include "app/ui/common/tabs.h"
#include "app/ui/screens/home/level_grid.h"

namespace orime {

/// A tab for each mode, its stars, and its levels. The tab last chosen is remembered.
class LevelSelect : public QWidget {
    Q_OBJECT

public:
    explicit LevelSelect(Profile& profile);

    void refresh();

    /// The level to suggest in the mode that is shown.
    std::optional<LevelOrigin> next() const { return grids_[tabs_->currentIndex()]->next(); }

signals:
    void levelChosen(const orime::LevelOrigin& level);

    /// The other tab was chosen; it shows at the next refresh().
    void modeChanged();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Profile& profile_;
    Tabs* tabs_;
    Label* stars_;
    std::vector<LevelGrid*> grids_;
};

} // namespace orime
