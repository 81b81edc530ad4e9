#pragma once

#include <QGridLayout>

#include "app/ui/common/actions.h"
#include "app/ui/common/figure_view.h"
#include "app/ui/screens/play/status_card.h"
#include "app/ui/screens/play/step_strip.h"
#include "app/ui/screens/play/win_card.h"

namespace orime {

/// The cards beside the board, or under it in a tall window: target, status, steps and buttons, and after a
/// win the win card in place of the last three.
class SidePanel : public QWidget {
    Q_OBJECT

public:
    explicit SidePanel(QWidget* parent = nullptr);

    /// The buttons and their keys act on this session.
    void setSession(PlaySession* session);

    /// Shows the session as it now stands.
    void refresh();

    void setBelowBoard(bool isBelow);

    WinCard* winCard() const { return win_; }

private:
    Button* addButton(QAction* action);

    PlaySession* session_ = nullptr;
    QGridLayout* grid_;
    Card* target_;
    FigureView* targetView_;
    StatusCard* status_;
    Card* steps_;
    StepStrip* strip_;
    QWidget* buttons_;
    QGridLayout* buttonGrid_;
    QAction* undo_;
    QAction* redo_;
    QAction* reset_;
    QAction* hint_;
    Button* hintButton_;
    WinCard* win_;
};

} // namespace orime
