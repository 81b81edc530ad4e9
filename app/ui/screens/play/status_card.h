#pragma once

#include "app/player/session/play_session.h"
#include "app/ui/common/card.h"
#include "app/ui/common/motion.h"

namespace orime {

/// How the attempt stands: the match or the sizes, folds against par, and the stars still to be had.
class StatusCard : public Card {
    Q_OBJECT

public:
    explicit StatusCard(QWidget* parent = nullptr);

    void showStatus(const PlaySession& session);

    /// "Folds 1 · par 3", or "best known" where par is not proven.
    static QString foldsText(const PlaySession& session);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintMatch(QPainter& painter, const QRectF& area) const;
    void paintFolds(QPainter& painter, const QRectF& row) const;

    std::optional<int> percent_;
    Motion shownPercent_{this};
    QString sizes_;
    QString foldsText_;
    int folds_ = 0;
    int par_ = 0;
    int stars_ = 0;
};

} // namespace orime
