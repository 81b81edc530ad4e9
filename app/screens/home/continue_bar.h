#pragma once

#include <optional>

#include "app/profile/play_request.h"
#include "app/widgets/button.h"

namespace orime {

/// The way back into an open attempt. It is hidden while there is none.
class ContinueBar : public Pressable {
    Q_OBJECT

public:
    ContinueBar();

    void setRequest(std::optional<PlayRequest> request);

signals:
    void playRequested(const orime::PlayRequest& request);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<PlayRequest> request_;
};

} // namespace orime
