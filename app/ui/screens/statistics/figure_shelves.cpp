#include "app/ui/screens/statistics/figure_shelves.h"

#include <algorithm>
#include <cmath>

#include <QEvent>

#include "app/player/progress/campaign.h"
#include "app/player/progress/journey.h"
#include "app/render/theme.h"
#include "app/ui/puzzles/wording.h"

namespace orime {

FigureShelves::FigureShelves(const Profile& profile) : Chart(tr("Figures folded")) {
    constexpr std::size_t kLeastShown = 24;
    QStringList names;
    std::vector<LevelOrigin> waiting;
    for (const auto [mode, chapter] : Journey::chapters()) {
        const std::vector<std::optional<Folds>> won = wonFoldsOf(mode, chapter, profile);
        for (int index = 0; index < std::ssize(won); ++index) {
            const LevelOrigin level{mode, chapter, index};
            if (const std::optional<Folds>& folds = won[index]) {
                figures_.push_back(Figurine::of(level, *folds));
                names << Wording::levelName(level);
            } else {
                waiting.push_back(level);
            }
        }
    }
    won_ = static_cast<int>(figures_.size());
    for (auto level = waiting.begin(); figures_.size() < kLeastShown && level != waiting.end(); ++level) {
        figures_.emplace_back(requestFor(*level).puzzle.goal->figure(), paintOf(*level));
    }
    names.removeAll(QString());
    setAccessibleDescription(names.join(", "));
    // Whatever the width, so that a scroll bar that comes cannot change it. The figures shrink to fit.
    setAreaHeight(qRound(38 * std::sqrt(figures_.size())));
}

void FigureShelves::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange) {
        picture_ = {};
    }
    Chart::changeEvent(event);
}

void FigureShelves::paintChart(QPainter& painter, const QRectF& area) const {
    if (const QSize pixels = (area.size() * devicePixelRatio()).toSize(); picture_.size() != pixels) {
        picture_ = QImage(pixels, QImage::Format_ARGB32_Premultiplied);
        picture_.setDevicePixelRatio(devicePixelRatio());
        picture_.fill(Qt::transparent);
        QPainter shelves(&picture_);
        paintShelves(shelves, area.size());
    }
    painter.drawImage(area.topLeft(), picture_);
}

void FigureShelves::paintShelves(QPainter& painter, QSizeF room) const {
    const auto count = static_cast<int>(figures_.size());
    const auto columnsIn = [count](int lines) { return (count + lines - 1) / lines; };
    const auto sideIn = [&](int lines) {
        return std::min(room.width() / columnsIn(lines), room.height() / lines);
    };
    int rows = 1;
    while (sideIn(rows + 1) > sideIn(rows)) {
        ++rows;
    }
    const int columns = columnsIn(rows);
    const QSizeF cell(room.width() / columns, room.height() / rows);
    const double side = 0.78 * sideIn(rows);
    const double thickness = std::clamp(side / 12, 3.0, 7.0);

    painter.setRenderHint(QPainter::Antialiasing);
    for (int index = 0; index < count; ++index) {
        const int row = index / columns;
        const double floor = (row + 1) * cell.height() - thickness - 2;
        if (index % columns == 0) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(theme().track);
            painter.drawRoundedRect(QRectF(0, floor, room.width(), thickness), thickness / 2, thickness / 2);
        }
        QRectF place((index % columns + 0.5) * cell.width() - side / 2, 0, side, side);
        place.translate(0, floor - figures_[index].boundsIn(place).bottom());
        if (index < won_) {
            figures_[index].paint(painter, place);
        } else {
            figures_[index].paintWaiting(painter, place, theme().muted);
        }
    }
}

} // namespace orime
