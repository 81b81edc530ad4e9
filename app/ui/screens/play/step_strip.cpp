#include "app/ui/screens/play/step_strip.h"

#include <algorithm>

#include "app/render/figure_painter.h"
#include "app/render/theme.h"
#include "app/ui/common/button.h"
#include "app/ui/common/puzzle_tile.h"
#include "geometry/figure/cover.h"

namespace orime {
namespace {

constexpr int kLargestTile = 60;
constexpr int kSpacing = 5;

} // namespace

class StepTile : public Pressable {
public:
    enum class State : std::uint8_t { Made, Current, Hinted, Undone };

    using Pressable::Pressable;

    int step() const { return step_; }

    void showStep(int step, const Position& position, Mode mode, State state) {
        step_ = step;
        figure_ = visiblePart(position.figure());
        frame_ = frameOf(figure_, mode);
        state_ = state;
        setText(step == 0 ? StepStrip::tr("The flat sheet") : StepStrip::tr("After fold %1").arg(step));
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const bool isHinted = state_ == State::Hinted;
        paintTile(painter, *this, isHinted ? mixed(theme().ground, theme().star, 0.35) : theme().ground,
                  state_ == State::Current ? theme().accent : theme().border);
        if (isHinted) {
            painter.setPen(QPen(theme().star, 3, Qt::DashLine));
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), 10, 10);
        }

        painter.setOpacity(state_ == State::Undone ? 0.35 : 1);
        paintFigure(painter, figure_, Viewport::fitting(frame_, rect().adjusted(8, 8, -8, -8)), theme().ink);
    }

private:
    int step_ = 0;
    Figure figure_;
    Box frame_;
    State state_ = State::Made;
};

StepStrip::StepStrip(QWidget* parent) : QWidget(parent) {
    setMinimumWidth(2 * kTouchSize + kSpacing);
    setFixedHeight(kLargestTile);
}

void StepStrip::showSteps(const Attempt& attempt, std::optional<int> hinted) {
    // The undone positions are kept while they still follow, so that none is folded twice.
    const std::size_t count = attempt.positions().size() + attempt.redoable().size();
    const bool onlyUndid =
        positions_.size() == count && positions_[attempt.folds().size()] == attempt.positions().back();
    if (!onlyUndid) {
        positions_ = attempt.positions();
        for (const Fold fold : attempt.redoable()) {
            positions_.push_back(positions_.back()->after(fold));
        }
    }
    current_ = static_cast<int>(attempt.folds().size());
    hinted_ = hinted;
    mode_ = attempt.goal()->mode();
    arrange();
}

void StepStrip::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void StepStrip::arrange() {
    const int steps = static_cast<int>(positions_.size());
    const int shown = std::min(steps, std::max(1, (width() + kSpacing) / (kTouchSize + kSpacing)));
    const int side = std::min(kLargestTile, (width() + kSpacing) / std::max(shown, 1) - kSpacing);
    const int first = std::clamp(hinted_.value_or(current_ + 2 - shown), 0, steps - shown);
    while (std::ssize(tiles_) < shown) {
        auto* tile = new StepTile(this);
        connect(tile, &StepTile::clicked, this, [this, tile] { emit stepChosen(tile->step()); });
        tiles_.push_back(tile);
    }
    for (int i = 0; i < std::ssize(tiles_); ++i) {
        tiles_[i]->setVisible(i < shown);
        if (const int step = first + i; i < shown) {
            auto state = step > current_ ? StepTile::State::Undone : StepTile::State::Made;
            if (step == current_ || step == hinted_) {
                state = step == current_ ? StepTile::State::Current : StepTile::State::Hinted;
            }
            tiles_[i]->setGeometry(i * (side + kSpacing), (height() - side) / 2, side, side);
            tiles_[i]->showStep(step, *positions_[step], mode_, state);
        }
    }
}

} // namespace orime
