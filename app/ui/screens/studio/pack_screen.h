#pragma once

#include "app/ui/common/button.h"
#include "app/ui/common/screen.h"
#include "app/ui/screens/studio/puzzle_grid.h"

namespace orime {

/// One pack of the library. An imported pack's puzzles are played; the player's own can be changed too.
class PackScreen : public Screen {
    Q_OBJECT

public:
    PackScreen(PuzzleLibrary& library, const Profile& profile, KeptPackPtr kept);

signals:
    void playRequested(const orime::KeptPackPtr& kept, int index);
    void editRequested(const orime::Puzzle& puzzle);
    void shareRequested(const orime::Pack& pack);

protected:
    /// The row that holds the grid, for a screen that puts more beside it.
    QHBoxLayout* columns() const { return columns_; }

private:
    void refresh();
    void choose(int index);
    void offerPacksFor(const Puzzle& puzzle);
    void addTo(const QString& id, const Puzzle& puzzle);
    void confirmRemoval(const QString& name, const std::function<void()>& remove);
    void addLink(const QString& text, const std::function<void()>& action);

    PuzzleLibrary& library_;
    const Profile& profile_;
    KeptPackPtr kept_;
    QHBoxLayout* columns_;
    PuzzleGrid* grid_;
    Label* empty_;
    Button* share_;
};

} // namespace orime
