#pragma once

#include <vector>

#include <QStackedWidget>

#include "app/ui/board/board_caption.h"
#include "app/ui/common/controls/tabs.h"
#include "app/ui/puzzles/sheet_choice.h"
#include "app/ui/screens/editors/verdict_card.h"
#include "app/ui/screens/editors/workbench_screen.h"

namespace orime {

class SheetCanvas;

/// Where a puzzle is painted, folded, cut, named, tried and kept.
class EditorScreen : public WorkbenchScreen {
    Q_OBJECT

public:
    explicit EditorScreen(std::unique_ptr<DraftSession> session);

signals:
    /// The puzzle as it was needs an editor of its own.
    void changesDiscarded(const orime::Puzzle& original);

private:
    const Draft& draft() const { return session_->draft(); }
    void addTurning();
    void turn();
    void mirror();
    void addPaintPage();
    void addCutting();
    void fillSide();
    void play(Move move);
    void showMove(Move move);
    void showStep(std::optional<Move> move, const QString& otherwise);
    void moveDraft(Symmetry symmetry, const QString& outcome);
    void showChange(const QString& outcome);
    void showAfresh();
    void refresh();
    void noteChange();
    void keep();

    std::unique_ptr<DraftSession> session_;
    QStackedWidget* pages_;
    Board* board_;
    BoardCaption* caption_;
    SheetCanvas* canvas_ = nullptr; ///< in a mode whose sheet is painted
    SheetChoice* sheets_ = nullptr; ///< in a mode that has several
    Tabs* steps_ = nullptr;         ///< in a mode that ends in a cut
    VerdictCard* verdict_;
    Button* discard_;
    QAction* turn_ = nullptr;
    QAction* undo_ = nullptr;
    QAction* redo_ = nullptr;
    QAction* keep_ = nullptr;
    std::vector<QAction*> needFolds_;
    std::vector<QAction*> needPuzzle_;
};

} // namespace orime
