#include "app/ui/screens/home/continue_button.h"

#include <QPainter>

#include "app/player/progress/mode_names.h"
#include "app/render/text_line.h"
#include "app/render/theme.h"
#include "app/ui/puzzles/wording.h"

namespace orime {
namespace {

constexpr int kChevronRoom = 30;
constexpr int kWordsInset = 12;

QString shortNameOf(const PlayRequest& request) {
    if (const auto* level = std::get_if<LevelOrigin>(&request.origin)) {
        const QString name = Wording::levelName(*level);
        return name.isEmpty() ? Wording::listed({titleOf(level->mode), Wording::levelNumber(*level)}) : name;
    }
    return Wording::describe(request);
}

} // namespace

ContinueButton::ContinueButton() {
    setFont(fontOf(TextStyle::Strong));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(this, &QAbstractButton::clicked, this, [this] { emit playRequested(PlayRequest(*request_)); });
}

void ContinueButton::offer(const QString& title, std::optional<PlayRequest> request) {
    request_ = std::move(request);
    name_ = request_ ? shortNameOf(*request_) : QString();
    setText(title);
    setAccessibleDescription(request_ ? Wording::describe(*request_) : QString());
    setVisible(request_.has_value());
    updateGeometry();
    update();
}

QSize ContinueButton::minimumSizeHint() const {
    return {fontMetrics().horizontalAdvance(text()) + 2 * kWordsInset, kTouchSize};
}

QSize ContinueButton::sizeHint() const {
    const int words = std::max(fontMetrics().horizontalAdvance(text()),
                               QFontMetrics(fontOf(TextStyle::Small)).horizontalAdvance(name_));
    return {std::clamp(kWordsInset + words + kChevronRoom + 2, 150, 260), kTouchSize};
}

void ContinueButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintTile(painter, *this, theme().accent, theme().accent);
    const bool hasChevron = width() - minimumSizeHint().width() >= kChevronRoom - kWordsInset;
    const QRect words = rect().adjusted(kWordsInset, 4, hasChevron ? 2 - kChevronRoom : -4, -5);
    painter.setPen(QPen(theme().onAccent, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (hasChevron) {
        painter.drawPolyline(QPolygonF({{-5, -6}, {0, 0}, {-5, 6}}).translated(width() - 14, height() / 2.0));
    }
    writeLine(painter, words, Qt::AlignTop, text(), TextStyle::Strong, theme().onAccent);
    writeLine(painter, words, Qt::AlignBottom, name_, TextStyle::Small, theme().onAccent);
}

} // namespace orime
