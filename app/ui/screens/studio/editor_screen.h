#pragma once

#include <vector>

#include <QStackedWidget>

#include "app/player/library/draft.h"
#include "app/ui/board/board_caption.h"
#include "app/ui/common/screen.h"
#include "app/ui/screens/studio/verdict_card.h"

namespace orime {

class Workshop;

/// Where a puzzle is painted, folded, named, tried and kept.
class EditorScreen : public Screen {
    Q_OBJECT

public:
    EditorScreen(Workshop& workshop, Draft draft);

signals:
    void changed(const orime::Draft& draft);

    /// The draft as it stands is now in "My puzzles".
    void kept();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addPaintPage();
    void fillSide();
    void play(Move move);
    void showAfresh();
    void refresh();
    void noteChange();
    void keep();

    Workshop& workshop_;
    Draft draft_;
    QBoxLayout* split_;
    QStackedWidget* pages_;
    Board* board_;
    BoardCaption* caption_;
    QWidget* side_;
    VerdictCard* verdict_;
    Button* redo_ = nullptr;
    Button* keep_ = nullptr;
    std::vector<Button*> needFolds_;
};

} // namespace orime
