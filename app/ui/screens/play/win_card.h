#pragma once

#include <functional>
#include <vector>

#include <QGridLayout>

#include "app/player/session/play_session.h"
#include "app/ui/common/controls/button.h"
#include "app/ui/common/controls/card.h"
#include "app/ui/common/controls/label.h"
#include "app/ui/common/controls/motion.h"

namespace orime {

/// Something to do after a win.
struct WinAction {
    QString text;
    std::function<void()> run;
};

/// The stars, the story of the tries, and what to do next. It stands beside the board, so that the finished
/// paper stays in sight.
class WinCard : public Card {
    Q_OBJECT

public:
    explicit WinCard(QWidget* parent = nullptr);

    /// The first action is the main one.
    void setActions(const std::vector<WinAction>& actions);

    void showResult(const PlaySession& session);
    /// One more line, such as the points won.
    void setRemark(const QString& remark);

    /// Brings the stars in, one by one, and takes the focus.
    void celebrate();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintTries(QPainter& painter) const;

    QWidget* starRoom_;
    Label* verdict_;
    QWidget* triesRoom_;
    Label* details_;
    Label* remark_;
    QGridLayout* actions_;
    int stars_ = 0;
    std::vector<Try> story_;
    Motion starsIn_{this, QEasingCurve::Linear};
};

} // namespace orime
