#pragma once

#include <QGridLayout>
#include <QPointer>

#include "app/ui/board/side_switch.h"
#include "app/ui/board/underside_card.h"
#include "app/ui/common/tiles/figure_view.h"
#include "app/ui/screens/play/solution_card.h"
#include "app/ui/screens/play/status_card.h"
#include "app/ui/screens/play/win_card.h"

namespace orime {

/// The cards beside the board, or under it in a tall window. In play they are the target, working backwards,
/// the status and the buttons. The solution's controls, or the win card, take their place.
class SidePanel : public QWidget {
    Q_OBJECT

public:
    /// What its buttons run.
    struct Commands {
        QAction* undo;
        QAction* redo;
        QAction* reset;
        QAction* helpMe;
        QAction* backwards;
    };

    SidePanel(const Commands& commands, Board* board);

    /// `solution` is null unless that is on show.
    void showSession(const PlaySession& session, bool isPicking, const Playback* solution);
    /// A card to go under the win card, in place of any earlier one. It may be null.
    void setFinishCard(QWidget* card);
    void setBelowBoard(bool isBelow);
    /// With room enough, the underside goes under the target rather than beside it.
    void setRoomy(bool isRoomy);

    WinCard* winCard() const { return win_; }
    SolutionCard* solutionCard() const { return solution_; }

signals:
    void stepChosen(int folds);
    void picksChosen(int picks);

private:
    void showTarget(const PlaySession& session);
    void showGhosts(const PlaySession& session);
    void arrange();

    QGridLayout* grid_;
    QWidget* pictures_; ///< the target, and what two tones add to it
    QBoxLayout* cards_;
    Card* target_;
    UndersideCard* underside_;
    SideSwitch* sides_;
    FigureView* beforeView_;
    Label* arrow_;
    FigureView* targetView_;
    QAction* backwardsAction_;
    QWidget* pencil_;
    Button* backwards_;
    StepStrip* ghosts_;
    StatusCard* status_;
    QWidget* buttons_;
    SolutionCard* solution_;
    WinCard* win_;
    QPointer<QWidget> finish_;
    bool isBelow_ = false;
};

} // namespace orime
