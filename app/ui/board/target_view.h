#pragma once

#include "app/ui/common/tiles/figure_view.h"
#include "geometry/lattice.h"

namespace orime {

/// A target that the board cannot show, with the part of it that a reason points at.
class TargetView : public FigureView {
public:
    void setMarked(const Lattice& marked);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Lattice marked_;
};

} // namespace orime
