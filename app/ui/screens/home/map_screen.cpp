#include "app/ui/screens/home/map_screen.h"

#include "app/ui/common/controls/button.h"
#include "app/ui/screens/home/map_grid.h"

namespace orime {

MapScreen::MapScreen(Profile& profile, ChapterId shown) : Screen(tr("All chapters")) {
    auto* open = new Button(tr("Open a code or file…"));
    auto* grid = new MapGrid(profile);
    header()->addWidget(open);
    body()->addWidget(grid, 1);
    grid->setCurrentIndex(grid->model()->index(Journey::placeOf(shown), 0));
    setFirstFocus(grid);

    connect(open, &Button::clicked, this, &MapScreen::openRequested);
    connect(grid, &MapGrid::chapterChosen, this, &MapScreen::chapterChosen);
    connect(grid, &MapGrid::packChosen, this, &MapScreen::packChosen);
}

} // namespace orime
