#include "app/ui/board/target_view.h"

#include <QPainter>

#include "app/render/figure_painter.h"
#include "app/render/theme.h"
#include "geometry/figure/cover.h"

namespace orime {

void TargetView::setMarked(const Lattice& marked) {
    marked_ = marked;
    update();
}

void TargetView::paintEvent(QPaintEvent* event) {
    FigureView::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    // A frame alone, since stripes would hide the colours.
    for (const Patch& part : silhouettesOf(marked_).patches) {
        for (const QPen& pen : {QPen(theme().card, 8), QPen(theme().star, 4)}) {
            painter.strokePath(pathOf(part, view()), pen);
        }
    }
}

} // namespace orime
