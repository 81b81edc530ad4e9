#include "app/ui/screens/play/step_strip.h"

#include <QPainter>

#include "app/render/figure_painter.h"
#include "app/render/target_painter.h"
#include "app/render/theme.h"
#include "app/ui/common/controls/button.h"
#include "geometry/figure/cover.h"

namespace orime {
namespace {

constexpr int kSpacing = 3;

/// It asks for the width of that many at most. Further ones take what there is, and wrap.
constexpr int kTilesAskedFor = 7;

} // namespace

class StepTile : public Pressable {
public:
    using Pressable::Pressable;

    void showStep(StepStrip::Step step) {
        step_ = std::move(step);
        setText(step_.name);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        using enum StepStrip::State;
        QPainter painter(this);
        paintTile(painter, *this,
                  step_.state == Hinted ? mixed(theme().card, theme().star, 0.35) : theme().card,
                  step_.state == Current ? theme().accent : theme().border);
        if (step_.state == Hinted || step_.state == Slip) {
            painter.setPen(step_.state == Slip ? QPen(theme().warning, 3)
                                               : QPen(theme().star, 3, Qt::DashLine));
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), 10, 10);
        }
        painter.setOpacity(step_.state == Undone ? 0.35 : 1);
        paintFigure(painter, step_.figure, Viewport::fitting(step_.frame, rect().adjusted(6, 6, -6, -6)),
                    theme().accent);
    }

private:
    StepStrip::Step step_;
};

StepStrip::StepStrip() {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void StepStrip::setLargestTile(int side) {
    largestTile_ = side;
    arrange();
}

void StepStrip::setCentred(bool isCentred) {
    isCentred_ = isCentred;
    arrange();
}

void StepStrip::showSteps(const std::vector<Step>& steps, int places) {
    steps_ = static_cast<int>(steps.size());
    places_ = std::max(steps_, places);
    setMinimumWidth(std::min(places > 0 ? places : steps_, kTilesAskedFor) * (kTouchSize + kSpacing) -
                    kSpacing);
    while (std::ssize(tiles_) < steps_) {
        auto* tile = new StepTile(this);
        connect(tile, &StepTile::clicked, this,
                [this, step = static_cast<int>(tiles_.size())] { emit stepChosen(step); });
        tiles_.push_back(tile);
    }
    for (int step = 0; step < steps_; ++step) {
        tiles_[step]->showStep(steps[step]);
    }
    arrange();
}

std::vector<StepStrip::Step> StepStrip::stepsOf(const std::vector<PositionPtr>& positions, Mode mode,
                                                int current) {
    std::vector<Step> steps;
    for (int step = 0; step < std::ssize(positions); ++step) {
        const Figure figure = visiblePart(positions[step]->figure());
        steps.push_back({figure, frameOf(figure, mode),
                         step == 0 ? tr("The flat sheet") : tr("After fold %1").arg(step),
                         step > current ? State::Undone : State::Made});
    }
    steps.at(current).state = State::Current;
    return steps;
}

void StepStrip::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void StepStrip::moveEvent(QMoveEvent* /*event*/) {
    arrange();
}

void StepStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme().border);
    for (int place = steps_; place < places_; ++place) {
        painter.drawRoundedRect(QRectF(placeOf(place)).adjusted(0.5, 0.5, -0.5, -0.5), 11, 11);
    }
}

QRect StepStrip::placeOf(int step) const {
    const int room = width() + kSpacing;
    const int columns = std::clamp(room / (kTouchSize + kSpacing), 1, std::max(1, places_));
    const int pitch = std::clamp(room / columns, kTouchSize + kSpacing, largestTile_ + kSpacing);
    const int rowPitch = places_ > columns ? kTouchSize + kSpacing : pitch;
    const int centred = (parentWidget()->width() - columns * pitch) / 2 - x();
    const int left = isCentred_ ? std::clamp(centred, 0, std::max(0, room - columns * pitch)) : 0;
    const int top = places_ > columns ? 0 : (largestTile_ + kSpacing - pitch) / 2;
    return {left + step % columns * pitch, top + step / columns * rowPitch, pitch - kSpacing,
            rowPitch - kSpacing};
}

void StepStrip::arrange() {
    for (int step = 0; step < std::ssize(tiles_); ++step) {
        tiles_[step]->setGeometry(placeOf(step));
        tiles_[step]->setVisible(step < steps_);
    }
    // Less width must never need less height, or a scroll bar would come and go for ever.
    setFixedHeight(std::max(largestTile_, placeOf(std::max(0, places_ - 1)).bottom() + 1));
    update();
}

} // namespace orime
