#pragma once

#include "app/player/profile/authorship.h"
#include "app/ui/common/controls/button.h"
#include "app/ui/common/screen.h"
#include "app/ui/screens/studio/puzzle_grid.h"

namespace orime {

/// One pack of the library. An imported pack's puzzles are played; the player's own can be changed too.
class PackScreen : public Screen {
    Q_OBJECT

public:
    PackScreen(PuzzleLibrary& library, Profile& profile, KeptPackPtr kept);

    /// Asks what to deal, and adds it to the pack.
    void offerToDeal(Date today);

signals:
    void playRequested(const orime::KeptPackPtr& kept, int index);
    void editRequested(const orime::Puzzle& puzzle, const QString& packId);
    void shareRequested(const orime::KeptPackPtr& puzzles);
    void giveRequested(const orime::KeptPackPtr& puzzles);
    /// To be answered with offerToDeal().
    void dealRequested();

protected:
    /// The row that holds the grid, for a screen that puts more beside it.
    QHBoxLayout* columns() const { return columns_; }
    Button* placeButton(QBoxLayout* row, const QString& text, Button::Kind kind,
                        const std::function<void()>& action);

private:
    void fillHeader();
    void addBars();
    void refresh();
    void showSelection();
    void choose(int index);
    void edit(const KeptPackPtr& one);
    void reorder(const KeptPackPtr& puzzles, int place);
    void offerToPick();
    void offerPacksFor(const KeptPackPtr& puzzles);
    /// Those that are not the player's already are noted as borrowed.
    void addTo(const QString& id, const KeptPackPtr& puzzles);
    void confirmRemoval(const QString& question, const std::function<void()>& remove);

    PuzzleLibrary& library_;
    const Profile& profile_;
    Authorship authorship_;
    KeptPackPtr kept_;
    QHBoxLayout* columns_;
    PuzzleGrid* grid_;
    Label* empty_;
    Button* give_ = nullptr;
    Button* share_ = nullptr;
    QWidget* fillingBar_;
    QWidget* selectionBar_;
    Label* selectedCount_;
};

} // namespace orime
