#include "app/ui/screens/play/won_paper.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>

#include "app/render/figure_painter.h"
#include "app/render/flap_painter.h"
#include "app/render/paper_painter.h"
#include "app/render/scissors.h"
#include "app/render/theme.h"
#include "generator/puzzle/random.h"
#include "geometry/figure/cover.h"
#include "geometry/figure/flap.h"

namespace orime {
namespace {

void paintRestingPaper(QPainter& painter, const Figure& paper, const Viewport& view) {
    paintDeskShadow(painter, coverOf(paper, view), view.scale);
    paper.isGrid() ? paintGrid(painter, paper, view) : paintLayers(painter, paper, view);
}

} // namespace

WonPaper::WonPaper(const Attempt& won) : folds_(won.folds()), cut_(won.position().cut()) {
    std::ranges::transform(won.positions(), std::back_inserter(papers_), &Position::figure);
    result_ = cut_ ? won.goal()->figure() : papers_.back();
}

Box WonPaper::frameAt(const WinMoment& now) const {
    if (!cut_) {
        Box all = papers_.front().bounds();
        for (const Figure& paper : papers_) {
            all = all.united(paper.bounds());
        }
        return all;
    }
    const auto roomFor = [this](std::size_t made) {
        constexpr double kLeastSide = 5;
        const Box bounds = papers_[std::min(made, folds_.size())].bounds();
        return bounds.united(Box{bounds.centre(), bounds.centre()}.padded(kLeastSide / 2));
    };
    // The view is ahead of the flap, which would otherwise swing out of it.
    const auto made = static_cast<std::size_t>(now.folded);
    const double closed = now.fallen > 0 ? std::pow(std::fmod(now.folded, 1.0), 2) : 1;
    return between(roomFor(made), roomFor(made + 1), eased(closed));
}

Figure WonPaper::leftOf(const Figure& paper, const WinMoment& now) const {
    return cut_ && now.fallen > 0 ? partWithin(paper, cutLatticeOf(paper).keep) : paper;
}

void WonPaper::paint(QPainter& painter, const WinMoment& now, const Viewport& view) const {
    const auto made = static_cast<std::size_t>(now.folded);
    if (made == folds_.size() || now.folded == 0) {
        paintRestingPaper(painter, leftOf(papers_[made], now), view);
        if (now.cut > 0 && now.fallen < 1) {
            now.fallen > 0 ? paintScraps(painter, now, view) : paintCutting(painter, now.cut, view);
        }
        return;
    }
    const Fold fold = folds_[made];
    Flap flap(papers_[made], fold);
    flap.lying = leftOf(flap.lying, now);
    flap.landed = leftOf(flap.landed, now);
    const double turn = (1 - std::cos(std::numbers::pi * std::fmod(now.folded, 1.0))) / 2;
    if (fold.isBehind()) {
        paintFlap(painter, flap, turn, view);
    }
    paintRestingPaper(painter, leftOf(Flap(papers_[made], fold.reversed()).lying, now), view);
    if (!fold.isBehind()) {
        paintFlap(painter, flap, turn, view);
    }
}

void WonPaper::paintCutting(QPainter& painter, double way, const Viewport& view) const {
    constexpr int kStrokes = 3;
    const QLineF run = runOfCut(papers_.back(), *cut_, view);
    const double blade = std::clamp(1.1 * view.scale, 50.0, 190.0);
    // They come in from beyond the paper, and go out past it.
    const double beyond = blade / run.length();
    const double reached = std::lerp(-beyond, 1 + beyond / 4, way);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().ground, 3, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(run.p1(), run.pointAt(std::clamp(reached + beyond / 4, 0.0, 1.0)));
    painter.save();
    painter.setOpacity(std::min({1.0, 10 * way, 10 * (1 - way)}));
    paintScissors(painter, QLineF::fromPolar(blade, run.angle()).translated(run.pointAt(reached)),
                  0.55 + 0.45 * std::cos(2 * std::numbers::pi * kStrokes * way));
    painter.restore();
}

void WonPaper::paintScraps(QPainter& painter, const WinMoment& now, const Viewport& view) const {
    constexpr std::size_t kMostScraps = 12;
    const std::vector<Patch> scraps = partWithin(papers_.back(), papers_.back().scrap.value()).patches;
    const Point away = travelOf(cut_->reversed().direction);
    const double drop = painter.device()->height() * now.fallen * now.fallen;
    Random breeze(1); // the same in every frame
    for (const Patch& scrap : std::span(scraps).last(std::min(scraps.size(), kMostScraps))) {
        const auto stray = [&](int most) { return breeze.between(-most, most) * now.fallen; };
        const QPointF middle = view.toScreen(scrap.bounds().centre());
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setOpacity(std::min(1.0, 4 * (1 - now.fallen)));
        painter.translate(middle + QPointF(away.x, -away.y) * view.scale * now.fallen);
        const double aside = view.scale * stray(22) / 10;
        painter.translate(aside, drop * breeze.between(45, 100) / 100);
        painter.rotate(stray(110));
        painter.translate(-middle);
        painter.setPen(cutEdgePen(colourOf(Ink::Scrap), view.scale));
        painter.setBrush(scrapBrush(painter));
        painter.drawPath(pathOf(scrap, view));
        painter.restore();
    }
}

} // namespace orime
