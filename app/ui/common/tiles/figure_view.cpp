#include "app/ui/common/tiles/figure_view.h"

#include <QPainter>

#include "app/render/figure_painter.h"
#include "app/render/theme.h"

namespace orime {

FigureView::FigureView(Figure figure, QWidget* parent) : QWidget(parent), figure_(std::move(figure)) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void FigureView::setFigure(Figure figure) {
    figure_ = std::move(figure);
    update();
}

void FigureView::setInPaperColour(bool inPaperColour) {
    inPaperColour_ = inPaperColour;
    update();
}

Viewport FigureView::view() const {
    return Viewport::fitting(figure_.bounds(), rect().adjusted(4, 4, -4, -4));
}

void FigureView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintFigure(painter, figure_, view(), inPaperColour_ ? theme().front : theme().ink);
}

} // namespace orime
