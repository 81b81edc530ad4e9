#pragma once

#include <optional>

#include "app/player/records/play_request.h"
#include "app/ui/common/controls/button.h"

namespace orime {

/// The quickest way back into play. It is hidden while it has nothing to offer.
class ContinueBar : public Pressable {
    Q_OBJECT

public:
    ContinueBar();

    void offer(const QString& title, std::optional<PlayRequest> request);

signals:
    void playRequested(const orime::PlayRequest& request);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<PlayRequest> request_;
};

} // namespace orime
