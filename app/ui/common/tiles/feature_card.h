#pragma once

#include "app/ui/common/controls/button.h"
#include "app/ui/common/controls/card.h"
#include "app/ui/common/controls/label.h"
#include "geometry/figure/figure.h"

namespace orime {

/// One of the large cards of the home screen: a title, a line, a picture and a button.
class FeatureCard : public Card {
    Q_OBJECT

public:
    explicit FeatureCard(const QString& title);

    Button* button() const { return button_; }

    void setLine(const QString& line);

    void setPicture(Figure figure);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QRectF pictureRect() const;

    Label* title_;
    Label* line_;
    Button* button_;
    Figure figure_;
};

} // namespace orime
