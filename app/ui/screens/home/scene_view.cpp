#include "app/ui/screens/home/scene_view.h"

#include <algorithm>
#include <limits>
#include <map>
#include <span>
#include <utility>

#include <QKeyEvent>
#include <QTimer>

#include "app/player/progress/campaign.h"
#include "app/render/theme.h"
#include "app/ui/common/controls/focus_ring.h"
#include "app/ui/puzzles/wording.h"
#include "app/ui/screens/home/scene_words.h"

namespace orime {
namespace {

/// Each figure begins to move this many seconds after the one before.
constexpr double kStagger = 0.07;

std::optional<QPoint> wayOfArrow(const QEvent& event) {
    static const std::map<int, QPoint> ways{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const auto way =
        event.type() == QEvent::KeyPress ? ways.find(static_cast<const QKeyEvent&>(event).key()) : ways.end();
    return way != ways.end() ? std::optional(way->second) : std::nullopt;
}

} // namespace

SceneView::SceneView(const Profile& profile) : profile_(profile) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&seconds_, &Motion::valueChanged, this, [this] { update(); });
    const int lastIndex = std::ranges::max(Journey::levels(), {}, &LevelOrigin::index).index;
    for (int index = 0; index <= lastIndex; ++index) {
        LevelButton* button = buttons_.emplace_back(new LevelButton(this));
        button->installEventFilter(this);
        connect(button, &QAbstractButton::clicked, this,
                [this, button] { emit levelChosen(LevelOrigin(button->level())); });
    }
}

void SceneView::showChapter(ChapterId chapter, const std::optional<LevelOrigin>& next) {
    chapter_ = chapter;
    folded_ = SceneWords::folded(chapter, profile_);
    setAccessibleName(SceneWords::spoken(chapter, profile_));
    build();
    for (int index = 0; index < std::ssize(buttons_); ++index) {
        const LevelOrigin level{chapter.mode, chapter.index, index};
        if (index < diorama_->count()) {
            buttons_[index]->showLevel(level, profile_, level == next);
        }
        buttons_[index]->setVisible(index < diorama_->count());
    }
    stir();
}

void SceneView::setFootHeight(int height) {
    footHeight_ = height;
    arrange();
}

void SceneView::build() {
    picture_.reset();
    diorama_.emplace(chapter_.mode, chapter_.index, wonFoldsOf(chapter_.mode, chapter_.index, profile_));
    arrange();
}

void SceneView::arrange() {
    picture_.reset();
    for (int index = 0; diorama_ && index < diorama_->count(); ++index) {
        buttons_[index]->cover(diorama_->boundsOf(index, stage()));
    }
    update();
}

void SceneView::stir() {
    const auto isWon = [this](const LevelButton* button) {
        return !button->isHidden() && diorama_->isWon(button->level().index);
    };
    if (diorama_ && std::ranges::any_of(buttons_, isWon)) {
        const double length = kSettleSeconds + kStagger * diorama_->count();
        seconds_.run(0, length, qRound(1000 * length));
    } else {
        seconds_.rest(0);
    }
}

QRectF SceneView::stage() const {
    constexpr double kAboveButtons = 0.88; // the share of the frame's height in which figures stand
    return {0, 0, static_cast<double>(width()),
            std::clamp((height() - footHeight_) / kAboveButtons, 1.0, std::max(1.0, 1.0 * height()))};
}

bool SceneView::event(QEvent* event) {
    if (event->type() == QEvent::Resize) {
        arrange();
    } else if (event->type() == QEvent::StyleChange && diorama_) {
        build();
        seconds_.rest(0);
    } else if (event->type() == QEvent::Show) {
        stir();
    } else if (event->type() == QEvent::Hide) {
        seconds_.rest(0);
        picture_.reset();
    }
    return QWidget::event(event);
}

bool SceneView::eventFilter(QObject* watched, QEvent* event) {
    if (const std::optional<QPoint> way = wayOfArrow(*event)) {
        moveFocus(*static_cast<LevelButton*>(watched), *way);
        return true;
    }
    const QEvent::Type type = event->type();
    if (type == QEvent::Enter || type == QEvent::Leave || type == QEvent::FocusIn ||
        type == QEvent::FocusOut) {
        update(); // for its tag
    }
    return false;
}

void SceneView::moveFocus(const LevelButton& from, QPoint way) {
    LevelButton* nearest = nullptr;
    int least = std::numeric_limits<int>::max();
    for (LevelButton* button : std::span(buttons_).first(diorama_->count())) {
        const QPoint offset = button->geometry().center() - from.geometry().center();
        const int ahead = QPoint::dotProduct(offset, way);
        const int aside = std::abs(QPoint::dotProduct(offset, way.transposed()));
        if (const int distance = ahead + 2 * aside; 2 * ahead > aside && distance < least) {
            nearest = button;
            least = distance;
        }
    }
    noteKeyboardUse(*this);
    if (nearest != nullptr) {
        nearest->setFocus(Qt::OtherFocusReason);
    }
    update();
}

void SceneView::drawPicture() {
    // The game's start does not wait for the backdrop's shadows and smooth edges. They come with the next
    // frame.
    const bool isFirst = !std::exchange(wasDrawn_, true);
    picture_.emplace(*diorama_, size(), stage(), devicePixelRatio(),
                     isFirst ? Diorama::Detail::Rough : Diorama::Detail::Fine);
    if (isFirst) {
        QTimer::singleShot(0, this, [this] {
            if (picture_) {
                picture_->drawBackdrop(Diorama::Detail::Fine);
                update();
            }
        });
    }
}

void SceneView::paintEvent(QPaintEvent* /*event*/) {
    if (!diorama_) {
        return;
    }
    if (!picture_ || picture_->pixelRatio() != devicePixelRatio()) {
        drawPicture();
    }
    QPainter painter(this);
    picture_->paintBackdrop(painter);
    for (int index = 0; index < diorama_->count(); ++index) {
        picture_->paintFigure(painter, index, seconds_.value() - kStagger * index);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    paintTitle(painter);
    const auto shown = std::span(buttons_).first(diorama_->count());
    for (const LevelButton* button : shown) {
        button->paintBadge(painter, std::clamp(Diorama::frameIn(stage()).width() / 52, 12.0, 24.0));
    }
    for (const LevelButton* button : shown) {
        button->paintTag(painter, rect().adjusted(4, 4, -4, -4));
    }
}

void SceneView::paintTitle(QPainter& painter) const {
    // It keeps to the corner that every scene leaves calm.
    const QRectF frame = Diorama::frameIn(stage());
    const double unit = frame.width() / Scenery::kFrame.width();
    const double left = std::clamp(3 * unit, 12.0, 36.0);
    const int room = qRound(frame.left() + 48 * unit - left);
    double baseline = std::clamp(1.8 * unit, 4.0, 24.0);
    const auto write = [&](const QString& text, TextStyle style, double size) {
        QFont font = fontOf(style);
        font.setPixelSize(qRound(size));
        painter.setFont(font);
        baseline += size;
        painter.drawText(QPointF(left, baseline),
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, room));
        baseline += size / 3;
    };
    painter.setPen(diorama_->titleInk());
    write(SceneWords::name(chapter_), TextStyle::Title, std::clamp(3.5 * unit, 15.0, 36.0));
    const QString line = Wording::listed({SceneWords::subject(chapter_), folded_});
    const bool isRoomy = unit > 8;
    const TextStyle style = isRoomy ? TextStyle::Body : TextStyle::Small;
    write(QFontMetrics(fontOf(style)).horizontalAdvance(line) <= room ? line : SceneWords::subject(chapter_),
          style, fontOf(style).pixelSize());
}

} // namespace orime
