#pragma once

#include <map>

#include <QGridLayout>

#include "app/ui/common/controls/button.h"
#include "app/ui/common/controls/card.h"
#include "app/ui/common/screen.h"
#include "app/ui/common/tiles/figure_view.h"
#include "sync/client/ranked_connection.h"

namespace orime {

/// Before ranked play: the points and ratings so far, what is left to score today, and any puzzle still open.
class RankedLobby : public Screen {
    Q_OBJECT

public:
    explicit RankedLobby(client::RankedConnection& connection);

signals:
    void playRequested(const orime::protocol::RankedPuzzle& dealt);
    void ratingsRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct ModeCard {
        Card* card;
        Label* rating;
        Label* status;
        Button* deal;
    };

    QWidget* makeOpenCard();
    QWidget* makeModeCard(Mode mode);
    void deal(Mode mode);
    void play();
    void settle();
    void refresh();
    static void showStanding(const ModeCard& card, const protocol::RunState& state, Mode mode);
    void showNote(bool needsUpdate);

    client::RankedConnection& connection_;
    QGridLayout* modes_;
    Label* note_;
    Card* open_;
    FigureView* openTarget_;
    Button* resume_;
    std::map<Mode, ModeCard> cards_;
    bool isDealing_ = false;
};

} // namespace orime
