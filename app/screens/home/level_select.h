#pragma once

#include <vector>

#include "app/profile/profile.h"
#include "app/screens/home/level_grid.h"
#include "app/widgets/choice.h"

namespace orime {

/// A tab for each mode, its stars, and its levels. The tab last chosen is remembered.
class LevelSelect : public QWidget {
    Q_OBJECT

public:
    explicit LevelSelect(Profile& profile);

    void refresh();

signals:
    void levelChosen(const orime::LevelOrigin& level);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Profile& profile_;
    Choice* tabs_;
    Label* stars_;
    std::vector<LevelGrid*> grids_;
};

} // namespace orime
