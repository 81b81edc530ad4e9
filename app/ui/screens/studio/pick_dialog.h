#pragma once

#include "app/ui/common/dialog.h"
#include "app/ui/screens/studio/puzzle_grid.h"

namespace orime {

/// Offers "My puzzles" and the levels of each mode, to select from.
class PickDialog : public Dialog {
    Q_OBJECT

public:
    PickDialog(const PuzzleLibrary& library, const Profile& profile, QWidget* over);

signals:
    void picked(const orime::KeptPackPtr& puzzles);

private:
    KeptPackPtr selected() const;

    std::vector<PuzzleGrid*> grids_;
};

} // namespace orime
