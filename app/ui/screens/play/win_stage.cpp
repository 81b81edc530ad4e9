#include "app/ui/screens/play/win_stage.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

#include <QApplication>
#include <QKeyEvent>

#include "app/render/figure_painter.h"
#include "app/render/stars.h"
#include "app/render/theme.h"
#include "game/score.h"

namespace orime {
namespace {

QRectF rectBetween(const QRectF& from, const QRectF& to, double way) {
    return {from.topLeft() * (1 - way) + to.topLeft() * way, from.size() * (1 - way) + to.size() * way};
}

QRectF squareAround(QPointF centre, double side) {
    return {centre - QPointF(side, side) / 2, QSizeF(side, side)};
}

/// Rings of cut paper, in the paper's own colour.
void paintPlainBackdrop(QPainter& painter, const QRectF& rect, QPointF centre) {
    painter.fillRect(rect, theme().ground);
    if (themeLighting() == Lighting::Plain) {
        return;
    }
    const auto tint = [](double depth) { return mixed(theme().card, theme().front, depth); };
    painter.fillRect(rect, tint(0.3));
    painter.setPen(Qt::NoPen);
    const double unit = std::min(rect.width(), rect.height());
    for (const auto& [size, depth] : {std::pair(1.05, 0.23), {0.78, 0.16}, {0.56, 0.08}, {0.4, 0.0}}) {
        painter.setBrush(withAlpha(Qt::black, 0.05));
        painter.drawEllipse(centre + QPointF(1, 3), size * unit, size * unit);
        painter.setBrush(tint(depth));
        painter.drawEllipse(centre, size * unit, size * unit);
    }
}

void paintRays(QPainter& painter, const QRectF& around, int count, double spin, double strength) {
    if (strength <= 0 || themeLighting() == Lighting::Plain) {
        return;
    }
    const QColor light = mixed(Qt::white, theme().star, 0.35);
    QRadialGradient glow(around.center(), around.width() / 2);
    const QColor brightest = withAlpha(light, theme().isDark() ? strength / 2 : strength);
    glow.setStops({{0.05, withAlpha(light, 0)}, {0.3, brightest}, {1, withAlpha(light, 0)}});
    QPainterPath rays;
    for (int ray = 0; ray < count; ++ray) {
        rays.moveTo(around.center());
        rays.arcTo(around, spin + 360.0 * ray / count, 170.0 / count);
    }
    painter.setRenderHint(QPainter::Antialiasing, showsSteps(painter));
    painter.fillPath(rays, glow);
    painter.setRenderHint(QPainter::Antialiasing);
}

bool isInput(const QEvent& event) {
    switch (event.type()) {
        case QEvent::KeyPress:
        case QEvent::ShortcutOverride:
            return !static_cast<const QKeyEvent&>(event).isAutoRepeat();
        case QEvent::MouseButtonPress:
        case QEvent::TouchBegin:
        case QEvent::Wheel:
            return true;
        default:
            return false;
    }
}

} // namespace

WinStage::WinStage() {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(200, 90);
    connect(&second_, &Motion::valueChanged, this, &WinStage::repaintWhatMoves);
    connect(&second_, &Motion::valueChanged, this, &WinStage::playDueSound);
    connect(&second_, &Motion::stateChanged, this,
            [this] { isPlaying() ? qApp->installEventFilter(this) : qApp->removeEventFilter(this); });
}

void WinStage::setWin(const Attempt& won, int par, bool isScored) {
    const Score score{static_cast<int>(won.folds().size()), won.hints()};
    const bool isSame = won_ && won_->positions() == won.positions();
    const bool wasPlaying = isPlaying() && isSame; // the proof of par has come
    stars_ = score.stars(par);
    isScored_ = isScored;
    if (wasPlaying) {
        return;
    }
    script_ = WinScript(score.folds, par, stars_, won.position().cut().has_value());
    if (!isSame) {
        won_ = won;
        forgetPictures();
    }
    second_.rest(script_.seconds());
    update();
}

void WinStage::setSetting(std::optional<WinSetting> setting) {
    setting_ = std::move(setting);
    forgetPictures();
}

void WinStage::play(const Viewport& onBoard, QPoint boardInWindow) {
    start_ = {onBoard.scale, onBoard.origin + boardInWindow};
    second_.run(0, script_.seconds(), qRound(1000 * script_.seconds()));
    unheard_ = script_.sounds();
    playDueSound();
    moving_ = rect();
    update();
}

void WinStage::standAt(double second) {
    second_.rest(second);
    playDueSound();
    repaintWhatMoves();
}

void WinStage::playDueSound() {
    // Only the latest, so that a show that is cut short ends on its last sound.
    if (const auto due = unheard_.upper_bound(second_.value()); due != unheard_.begin()) {
        playSound(std::prev(due)->second);
        unheard_.erase(unheard_.begin(), due);
    }
}

void WinStage::repaintWhatMoves() {
    if (isVisible()) {
        const QRect before = std::exchange(moving_, reachAt(script_.at(second_.value())));
        update(before | moving_);
    }
}

QRect WinStage::reachAt(const WinMoment& now) {
    if (now.settled < 1 || (setting_ && setting_->isCompleted)) {
        return rect();
    }
    return (reachOf(placeAt(now)) | raysAt(now)).toAlignedRect();
}

QRectF WinStage::restingPlace() {
    prepare();
    return diorama_ ? diorama_->placeOf(setting_->level.index, rect()) : middlePlace();
}

bool WinStage::eventFilter(QObject* watched, QEvent* event) {
    if (watched->isWindowType() && isInput(*event)) {
        standAt(script_.seconds());
    }
    return false;
}

void WinStage::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        forgetPictures();
    }
}

void WinStage::hideEvent(QHideEvent* /*event*/) {
    unheard_.clear();
    second_.rest(script_.seconds());
    bare_ = {};
    backdrop_ = {};
    filled_ = {};
}

void WinStage::forgetPictures() {
    figurine_.reset();
    bare_ = {};
    backdrop_ = {};
    update();
}

void WinStage::prepare() {
    if (!figurine_) {
        paper_.emplace(won_.value());
        figurine_.emplace(paper_->result(), setting_ ? paintOf(setting_->level) : nullptr);
        if (setting_) {
            diorama_.emplace(setting_->level.mode, setting_->level.chapter, setting_->won);
        } else {
            diorama_.reset();
        }
    }
}

QPixmap WinStage::backdropOf(const std::optional<Diorama>& scene) const {
    QPixmap picture(size() * devicePixelRatio());
    picture.setDevicePixelRatio(devicePixelRatio());
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    scene ? scene->paintBackdrop(painter, rect())
          : paintPlainBackdrop(painter, rect(), middlePlace().center());
    QPainterPath corners;
    corners.addRect(rect().adjusted(-1, -1, 1, 1));
    corners.addRoundedRect(rect(), kCardRadius, kCardRadius);
    painter.fillPath(corners, theme().ground);
    painter.end();
    return picture;
}

const QPixmap& WinStage::backdrop() {
    if (backdrop_.size() != size() * devicePixelRatio()) {
        filled_ = {};
        backdrop_ = backdropOf(diorama_);
    }
    return backdrop_;
}

const QPixmap& WinStage::bareBackdrop() {
    if (bare_.size() != size() * devicePixelRatio()) {
        const std::optional<Diorama> bare = diorama_ ? diorama_->withoutProps() : std::nullopt;
        bare_ = bare ? backdropOf(bare) : backdrop();
    }
    return bare_;
}

const QPixmap& WinStage::filledBackdrop() {
    const QPixmap& empty = backdrop();
    if (filled_.isNull()) {
        filled_ = empty;
        QPainter painter(&filled_);
        paintNeighbours(painter, 0);
    }
    return filled_;
}

Viewport WinStage::viewAt(const WinMoment& now) const {
    const Viewport own = Viewport::fitting(paper_->frameAt(now),
                                           rectBetween(rect(), QRectF(rect().center(), QSizeF(0, 0)), 0.2));
    const QPointF startOrigin = start_.origin - mapTo(window(), QPoint());
    return {std::lerp(start_.scale, own.scale, now.centred),
            startOrigin * (1 - now.centred) + own.origin * now.centred};
}

QRectF WinStage::middlePlace() const {
    const double side = std::min(width(), height()) * (0.56 + 0.14 * script_.grandeur());
    return squareAround({width() / 2.0, height() * 0.56}, side);
}

void WinStage::paintEvent(QPaintEvent* /*event*/) {
    prepare();
    const WinMoment now = script_.at(second_.value());
    QPainter painter(this);
    if (now.painted < 1) {
        painter.fillRect(rect(), theme().ground);
    }
    if (now.painted == 0) {
        paper_->paint(painter, now, viewAt(now));
        return;
    }
    paintScene(painter, now);
    painter.setRenderHint(QPainter::Antialiasing);
    paintFigurine(painter, now);
    if (isScored_) {
        paintWonStars(painter, now);
    }
}

void WinStage::paintScene(QPainter& painter, const WinMoment& now) {
    const bool isCheering = diorama_ && setting_->isCompleted && now.cheering > 0;
    const double filled = diorama_ && !isCheering ? now.settled : 0;
    if (filled < 1) {
        painter.setOpacity(now.painted);
        painter.drawPixmap(0, 0, isCheering ? backdrop() : bareBackdrop());
    }
    if (filled > 0) {
        painter.setOpacity(filled);
        painter.drawPixmap(0, 0, filledBackdrop());
    }
    painter.setOpacity(1);
    if (isCheering) {
        paintNeighbours(painter, now.cheering);
    }
}

void WinStage::paintNeighbours(QPainter& painter, double seconds) const {
    for (int index = 0; index < diorama_->count(); ++index) {
        if (index != setting_->level.index) {
            diorama_->paintFigure(painter, index, rect(), {.seconds = seconds});
        }
    }
}

QRectF WinStage::placeAt(const WinMoment& now) {
    const QRectF resting = restingPlace();
    const QRectF folded = viewAt(now).toScreen(paper_->result().bounds());
    const QRectF lying = squareAround(folded.center(), std::max(folded.width(), folded.height()));
    return rectBetween(rectBetween(lying, middlePlace(), now.painted), resting, now.settled);
}

QRectF WinStage::raysAt(const WinMoment& now) {
    const QRectF place = placeAt(now);
    const double reach = std::lerp(1.7 + 1.5 * script_.grandeur(), 2.3, now.settled) * now.stars;
    return squareAround(place.center(), reach * place.width());
}

void WinStage::paintFigurine(QPainter& painter, const WinMoment& now) {
    // In a scene the rays stay round the figure, so that it can be found among the others.
    const double grandeur = script_.grandeur();
    paintRays(painter, raysAt(now), 10 + qRound(10 * grandeur), 12 * (now.alive - now.cheering),
              (0.55 + 0.35 * grandeur) * (diorama_ ? 1 : 1 - now.settled));

    const QRectF place = placeAt(now);
    painter.save();
    painter.setTransform(figurine_->swingIn(place, now.cheering), true);
    figurine_->paint(painter, place, {.paint = now.painted, .turn = now.painted, .seconds = now.alive});
    painter.restore();
}

void WinStage::paintWonStars(QPainter& painter, const WinMoment& now) const {
    // In a scene they make way for the figures, in the corner that it keeps calm.
    const double aside = diorama_ ? now.settled : 0;
    const QRectF frame = Diorama::frameIn(rect());
    const double radius = std::clamp(std::min(width(), height()) * 0.05, 9.0, 44.0) * (1 - 0.2 * aside);
    const QPointF middle(std::lerp(width() / 2.0, frame.left() + 0.2 * frame.width(), aside),
                         std::lerp(0.0, std::max(0.0, frame.top()), aside) + 1.9 * radius);
    for (int star = 0; star < kMaxStars; ++star) {
        const double grown = std::clamp(now.stars * kMaxStars - star, 0.0, 1.0);
        if (grown > 0) {
            paintStar(painter, middle + QPointF((star - 1) * 2.4 * radius, 0),
                      radius * QEasingCurve(QEasingCurve::OutBack).valueForProgress(grown), star < stars_);
        }
    }
}

} // namespace orime
