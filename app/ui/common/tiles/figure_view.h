#pragma once

#include <QWidget>

#include "app/render/viewport.h"
#include "geometry/figure/figure.h"

namespace orime {

/// Shows a figure as large as fits. Give it an accessible name.
class FigureView : public QWidget {
public:
    explicit FigureView(Figure figure = {}, QWidget* parent = nullptr);

    void setFigure(Figure figure);

    /// Draws a silhouette in the paper's colour, rather than in ink.
    void setInPaperColour(bool inPaperColour);

    QSize sizeHint() const override { return {120, 120}; }
    QSize minimumSizeHint() const override { return {56, 56}; }

protected:
    Viewport view() const;

    void paintEvent(QPaintEvent* event) override;

private:
    Figure figure_;
    bool inPaperColour_ = false;
};

} // namespace orime
