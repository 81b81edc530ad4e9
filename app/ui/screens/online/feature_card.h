#pragma once

#include "app/ui/common/controls/button.h"
#include "app/ui/common/controls/card.h"
#include "app/ui/common/controls/label.h"
#include "geometry/figure/figure.h"

namespace orime {

/// One of the large cards of the online page: a title, a line, a picture and a button.
class FeatureCard : public Card {
public:
    FeatureCard(const QString& title, const QString& line, Figure picture);

    Button* button() const { return button_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QRectF pictureRect() const;

    Label* line_;
    Button* button_;
    Figure figure_;
};

} // namespace orime
