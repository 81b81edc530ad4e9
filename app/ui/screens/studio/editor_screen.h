#pragma once

#include <vector>

#include <QStackedWidget>

#include "app/ui/board/board_caption.h"
#include "app/ui/common/screen.h"
#include "app/ui/puzzles/sheet_choice.h"
#include "app/ui/screens/studio/verdict_card.h"

namespace orime {

class SheetCanvas;

/// Where a puzzle is painted, folded, named, tried and kept.
class EditorScreen : public Screen {
    Q_OBJECT

public:
    explicit EditorScreen(std::unique_ptr<DraftSession> session);

signals:
    void playRequested(const orime::Puzzle& puzzle);
    void shareRequested(const orime::Puzzle& puzzle);
    /// The puzzle as it was needs an editor of its own.
    void changesDiscarded(const orime::Puzzle& original);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    const Draft& draft() const { return session_->draft(); }
    void addTurning();
    void turn();
    void mirror();
    void addPaintPage();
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
    QBoxLayout* split_;
    QStackedWidget* pages_;
    Board* board_;
    BoardCaption* caption_;
    QWidget* side_ = nullptr;
    SheetCanvas* canvas_ = nullptr; ///< in a mode whose sheet is painted
    SheetChoice* sheets_ = nullptr; ///< in a mode that has several
    VerdictCard* verdict_;
    Button* discard_;
    QAction* turn_ = nullptr;
    QAction* undo_ = nullptr;
    QAction* redo_ = nullptr;
    QAction* keep_ = nullptr;
    std::vector<QAction*> needFolds_;
};

} // namespace orime
