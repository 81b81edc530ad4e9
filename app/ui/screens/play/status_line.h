#pragma once

#include "app/player/session/play_session.h"
#include "app/ui/common/controls/label.h"

namespace orime {

/// How the attempt stands, for the header: the match or the sizes, par, and the stars still to be had.
class StatusLine : public Label {
    Q_OBJECT

public:
    StatusLine();

    void showStatus(const PlaySession& session);
    /// "par 3", or "best known 3" where par is not proven.
    static QString parText(const PlaySession& session);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int stars_ = 0;
};

} // namespace orime
