#pragma once

#include <memory>

#include "app/player/session/pattern_session.h"
#include "app/ui/common/controls/button.h"
#include "app/ui/common/controls/label.h"
#include "app/ui/common/tiles/figure_view.h"
#include "app/ui/screens/editors/workbench_screen.h"

namespace orime {

class PatternCanvas;

/// Where a Cut pattern is painted and told its fewest folds, and then played, shared or kept.
class PatternScreen : public WorkbenchScreen {
    Q_OBJECT

public:
    explicit PatternScreen(std::unique_ptr<PatternSession> session);

private:
    void addBrushes();
    void addVerdict();
    void addCommands();
    void refresh();
    void showPicture(const std::optional<Puzzle>& puzzle);

    /// A heading, and a sentence under it.
    static std::pair<QString, QString> wordsFor(const PatternVerdict& verdict);

    std::unique_ptr<PatternSession> session_;
    PatternCanvas* canvas_;
    Label* heading_ = new Label({}, TextStyle::Title);
    Label* detail_ = Label::paragraph({}, TextStyle::Small);
    FigureView* picture_ = new FigureView; ///< of the opened paper: its own, or the nearest
    Button* takeNearest_ = new Button(tr("Use the nearest"));
    QAction* undo_ = nullptr;
    QAction* redo_ = nullptr;
    QAction* reset_ = nullptr;
    QAction* keep_ = nullptr;
    std::vector<QAction*> needPuzzle_;
};

} // namespace orime
