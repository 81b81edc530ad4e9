#pragma once

#include <functional>
#include <memory>
#include <vector>

#include <QAction>
#include <QMimeData>

#include "app/player/session/drawing_session.h"
#include "app/ui/common/controls/button.h"
#include "app/ui/screens/editors/workbench_screen.h"

namespace orime {

class DrawingCanvas;

/// Where an outline is drawn or traced, and one of the foldable shapes near it is played, shared or kept.
class DrawingScreen : public WorkbenchScreen {
    Q_OBJECT

public:
    explicit DrawingScreen(std::unique_ptr<DrawingSession> session);

    /// Traces what was pasted or dropped, if that is a picture. Anything else is for the window to open.
    bool take(const QMimeData& given);

signals:
    /// For Cut's painter, with that paper to keep.
    void patternRequested(const orime::Lattice& keep);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QLayout* makeTools();
    void fillSide();
    void showDrawing();
    void showChoice();
    void tell(const QString& text, Emphasis emphasis);
    /// `read` runs on a worker, and may throw InputError.
    void trace(std::function<Trace()> read);
    /// The chosen puzzle, which no nearer one will now displace.
    Puzzle settle();

    std::unique_ptr<DrawingSession> session_;
    DrawingCanvas* canvas_;
    Label* note_;
    Button* mirror_;
    QAction* undo_ = nullptr;
    QAction* redo_ = nullptr;
    QAction* reset_ = nullptr;
    QAction* keep_ = nullptr;
    std::vector<QAction*> needChoice_;
    Background tracing_;
};

} // namespace orime
