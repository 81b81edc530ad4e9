#include "app/ui/screens/home/level_button.h"

#include <QPainter>

#include "app/player/records/level_keys.h"
#include "app/render/stars.h"
#include "app/render/theme.h"
#include "app/ui/common/controls/focus_ring.h"
#include "app/ui/puzzles/wording.h"
#include "generator/modes/registry.h"

namespace orime {
namespace {

void paintPill(QPainter& painter, const QRectF& rect, const QColor& fill) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawRoundedRect(rect, rect.height() / 2, rect.height() / 2);
}

} // namespace

void LevelButton::showLevel(const LevelOrigin& level, const Profile& profile, bool isNext) {
    const Puzzle puzzle = requestFor(level).puzzle;
    const BestWin best =
        profile.wins().bestWin(levelKeysOf(level.mode)[level.chapter][level.index]).value_or(BestWin());
    const QString tries =
        best.tries > 0 ? Wording::effort(best.tries, static_cast<int>(best.folds.size())) : QString();
    const QString record = best.clean ? tr("clean") : tries;
    const QString name = Wording::levelName(level);
    const QString par = Wording::par(puzzle.par.value());
    level_ = level;
    stars_ = best.stars;
    isNext_ = isNext;
    tag_ = Wording::listed({name.isEmpty() ? Wording::levelNumber(level) : name, par, record});
    setAccessibleName(
        Wording::listed({Wording::levelNumber(level), name, par, Wording::stars(stars_), record}));
}

void LevelButton::cover(const QRectF& figure) {
    constexpr double kRingGap = 6;
    figure_ = figure;
    QRectF place({}, (figure.size() + QSizeF(2, 2) * kRingGap).expandedTo({kTouchSize, kTouchSize}));
    place.moveCenter(figure.center());
    QRect inside = place.toAlignedRect();
    inside.moveTo(std::max(0, std::min(inside.left(), parentWidget()->width() - inside.width())),
                  std::max(0, inside.top()));
    setGeometry(inside);
}

void LevelButton::paintBadge(QPainter& scene, double height) const {
    // The patches of a quilt leave no room between them, so there it sits on the hem.
    const bool isOnHem = traitsOf(level_.mode).surface == Surface::Grid;
    const double size = isNext_ ? 1.3 * height : height;
    QRectF badge(0, 0, stars_ > 0 ? 2.7 * size : 1.15 * size, stars_ > 0 ? size : 1.15 * size);
    badge.moveCenter({figure_.center().x(), figure_.bottom() + (isOnHem ? -0.15 : 0.75) * size});
    paintPill(scene, badge, isNext_ ? theme().accent : withAlpha(theme().card, 0.88));
    if (stars_ > 0) {
        paintStars(scene, badge.adjusted(0, size / 6, 0, -size / 6), stars_);
        return;
    }
    QFont font = fontOf(TextStyle::Strong);
    font.setPixelSize(qRound(0.7 * size));
    scene.setFont(font);
    scene.setPen(isNext_ ? theme().onAccent : theme().ink);
    scene.drawText(badge, Qt::AlignCenter | Qt::TextDontClip, QLocale().toString(level_.index + 1));
}

void LevelButton::paintTag(QPainter& scene, const QRectF& room) const {
    if (!underMouse() && !showsFocus(*this)) {
        return;
    }
    scene.setFont(fontOf(TextStyle::Small));
    QRectF tag(0, 0, scene.fontMetrics().horizontalAdvance(tag_) + 2 * kGap, 26);
    tag.moveCenter(geometry().center());
    tag.moveBottom(y() - 2);
    if (tag.top() < room.top()) {
        tag.moveTop(geometry().bottom() + 2);
    }
    tag.moveLeft(std::max(room.left(), std::min(tag.left(), room.right() - tag.width())));
    paintPill(scene, tag, theme().ink);
    scene.setPen(theme().ground);
    scene.drawText(tag, Qt::AlignCenter, tag_);
}

void LevelButton::paintEvent(QPaintEvent* /*event*/) {
    if (showsFocus(*this)) {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        paintFocusRing(painter, rect(), kCardRadius);
    }
}

} // namespace orime
