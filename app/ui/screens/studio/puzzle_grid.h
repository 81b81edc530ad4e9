#pragma once

#include <QListView>

#include "app/player/library/puzzle_library.h"
#include "app/player/progress/profile.h"

namespace orime {

class PackModel;

/// A pack's puzzles as tiles, with their stars. Only those in view are drawn, so a pack may be of any size.
class PuzzleGrid : public QListView {
    Q_OBJECT

public:
    explicit PuzzleGrid(const Profile& profile, QWidget* parent = nullptr);

    void setPack(const KeptPackPtr& kept);

    /// The puzzle's name, or else its number.
    static QString titleOf(const Pack& pack, int index);

signals:
    void chosen(int index);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    PackModel* model_;
};

} // namespace orime
