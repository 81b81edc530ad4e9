#pragma once

#include <optional>

#include "app/player/records/play_request.h"
#include "app/ui/common/controls/button.h"

namespace orime {

/// The quickest way back into play, with the name of what it opens. It hides while it has nothing to offer.
class ContinueButton : public Pressable {
    Q_OBJECT

public:
    ContinueButton();

    void offer(const QString& title, std::optional<PlayRequest> request);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void playRequested(const orime::PlayRequest& request);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<PlayRequest> request_;
    QString name_;
};

} // namespace orime
