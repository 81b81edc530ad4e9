#include "app/ui/screens/help/help_picture.h"

#include "app/render/theme.h"
#include "app/ui/board/marks.h"
#include "geometry/figure/cover.h"

namespace orime {
namespace {

constexpr QSize kLeastPicture(132, 156);

} // namespace

HelpPicture::HelpPicture(const Goal& goal, const Folds& made, std::optional<Fold> pulled)
    : target_(flattened(goal.figure())), pulled_(pulled) {
    setMinimumSize(kLeastPicture);
    scene_.mode = goal.mode();
    scene_.handling = Handling::of(goal.mode());
    scene_.position = goal.start();
    for (const Fold fold : made) {
        scene_.position = scene_.position->after(fold);
    }
    scene_.paper = scene_.position->figure();
    scene_.framed = scene_.paper.bounds().united(target_.bounds());
}

void HelpPicture::paintEvent(QPaintEvent* /*event*/) {
    scene_.area = rect();
    scene_.view = Viewport::fitting(scene_.framed, scene_.area - (QMarginsF() + kMargin));
    QPainter painter(this);
    const Cue cue{.stage = Cue::Stage::Pulling, .crease = pulled_, .previews = true};
    BoardPainter(target_).paint(painter, size(), scene_, {.cue = cue, .turning = std::nullopt});
    if (pulled_ && scene_.handling.hasGuide) {
        paintHand(painter, scene_, Flap(scene_.paper, *pulled_), 1);
    }

    // The corners are covered, since a clip would leave steps.
    QPainterPath corners;
    corners.addRect(rect());
    corners.addRoundedRect(rect(), kCardRadius, kCardRadius);
    painter.fillPath(corners, theme().card);
    painter.setPen(theme().border);
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(scene_.area - (QMarginsF() + 0.5), kCardRadius, kCardRadius);
}

} // namespace orime
