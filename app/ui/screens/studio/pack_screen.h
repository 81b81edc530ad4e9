#pragma once

#include "app/ui/common/button.h"
#include "app/ui/common/screen.h"
#include "app/ui/screens/studio/puzzle_grid.h"

namespace orime {

class Workshop;

/// One pack of the library. An imported pack's puzzles are played; the player's own can be changed too.
class PackScreen : public Screen {
    Q_OBJECT

public:
    PackScreen(Workshop& workshop, const QString& id);

protected:
    /// The row that holds the grid, for a screen that puts more beside it.
    QHBoxLayout* columns() const { return columns_; }

private:
    void refresh();
    void choose(int index);
    void offerPacksFor(const Puzzle& puzzle);
    void addAction(const QString& text, const std::function<void()>& action);

    Workshop& workshop_;
    KeptPackPtr kept_;
    QHBoxLayout* columns_;
    PuzzleGrid* grid_;
    Label* empty_;
    Button* share_;
};

} // namespace orime
