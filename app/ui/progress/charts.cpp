#include "app/ui/progress/charts.h"

#include <algorithm>

#include <QAccessibleWidget>
#include <QPainter>

#include "app/player/records/clock.h"
#include "app/render/theme.h"
#include "app/ui/common/controls/focus_ring.h"
#include "app/ui/progress/week.h"

namespace orime {
namespace {

constexpr int kRingRoom = 6;
constexpr int kBarPitch = 26;
constexpr int kBarHeight = 10;
constexpr int kDayPitch = 19;
constexpr int kMonthRow = 20;

/// A day with this many wins fills its square.
constexpr double kBusyDay = 10;

QAccessibleInterface* accessibleChart(const QString& /*className*/, QObject* object) {
    auto* chart = qobject_cast<Chart*>(object);
    return chart != nullptr ? new QAccessibleWidget(chart, QAccessible::Chart) : nullptr;
}

/// Days differ by size, from a dot for no win, so that colour is not needed to read them.
void paintDay(QPainter& painter, const QRectF& cell, int wins) {
    const double inset = wins > 0 ? 4 - 3 * std::min(wins / kBusyDay, 1.0) : 7;
    painter.setPen(Qt::NoPen);
    painter.setBrush(wins > 0 ? theme().front : theme().track);
    painter.drawRoundedRect(cell.adjusted(inset, inset, -inset, -inset), 3.5, 3.5);
}

} // namespace

Chart::Chart(const QString& name) {
    QAccessible::installFactory(accessibleChart);
    setAccessibleName(name);
    setFocusPolicy(Qt::TabFocus);
    setFont(fontOf(TextStyle::Small));
}

void Chart::setAreaHeight(int height) {
    setFixedHeight(height + 2 * kRingRoom);
}

void Chart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintChart(painter, rect().adjusted(kRingRoom, kRingRoom, -kRingRoom, -kRingRoom));
    if (showsFocus(*this)) {
        paintFocusRing(painter, rect(), 8);
    }
}

void BarChart::setBars(std::vector<Bar> bars) {
    bars_ = std::move(bars);
    QStringList spoken;
    for (const Bar& bar : bars_) {
        spoken << bar.label + ": " + bar.amount;
    }
    setAccessibleDescription(spoken.join("; "));
    setAreaHeight(kBarPitch * static_cast<int>(bars_.size()));
    update();
}

void BarChart::paintChart(QPainter& painter, const QRectF& area) const {
    int labelWidth = 0;
    int amountWidth = 0;
    for (const Bar& bar : bars_) {
        labelWidth = std::max(labelWidth, fontMetrics().horizontalAdvance(bar.label) + 1);
        amountWidth = std::max(amountWidth, fontMetrics().horizontalAdvance(bar.amount));
    }
    labelWidth = std::min(labelWidth, width() / 2);

    QRectF row(area.topLeft(), QSizeF(area.width(), kBarPitch));
    for (const Bar& bar : bars_) {
        painter.setPen(theme().ink);
        painter.drawText(row, Qt::AlignVCenter,
                         fontMetrics().elidedText(bar.label, Qt::ElideRight, labelWidth));
        painter.setPen(theme().muted);
        painter.drawText(row, Qt::AlignVCenter | Qt::AlignRight, bar.amount);

        constexpr double kRadius = kBarHeight / 2.0;
        constexpr double kAbove = (kBarPitch - kBarHeight) / 2.0;
        QRectF track = row.adjusted(labelWidth + kGap, kAbove, -amountWidth - kGap, -kAbove);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().track);
        painter.drawRoundedRect(track, kRadius, kRadius);
        if (bar.filled > 0) {
            track.setWidth(std::max<double>(kBarHeight, track.width() * bar.filled));
            painter.setBrush(theme().front);
            painter.drawRoundedRect(track, kRadius, kRadius);
        }
        row.translate(0, kBarPitch);
    }
}

DaysChart::DaysChart(const QString& name) : Chart(name) {
    setAreaHeight(kMonthRow + kDaysInWeek * kDayPitch);
}

void DaysChart::setDays(Date today, std::map<Date, int> wins) {
    today_ = today;
    wins_ = std::move(wins);
    const auto playedInLast = [&](int days) {
        return static_cast<int>(
            std::distance(wins_.upper_bound(today - std::chrono::days(days)), wins_.upper_bound(today)));
    };
    setAccessibleDescription(
        tr("Days with a win: %L1 of the last 7, %L2 of the last 30, and %L3 of the last 365.")
            .arg(playedInLast(7))
            .arg(playedInLast(30))
            .arg(playedInLast(365)));
    update();
}

void DaysChart::paintChart(QPainter& painter, const QRectF& area) const {
    const QDate today = toQDate(today_);
    const int weeks = static_cast<int>(area.width()) / kDayPitch;
    const QDate first = startOfWeek(today).addDays(qint64{kDaysInWeek} * (1 - weeks));
    const double left = area.center().x() - weeks * kDayPitch / 2.0;
    for (int day = 0; day <= first.daysTo(today); ++day) {
        const QDate date = first.addDays(day);
        const int week = day / kDaysInWeek;
        const int weekday = day % kDaysInWeek;
        const QRectF cell(left + week * kDayPitch, area.top() + kMonthRow + weekday * kDayPitch, kDayPitch,
                          kDayPitch);
        const auto played = wins_.find(toDate(date));
        paintDay(painter, cell, played == wins_.end() ? 0 : played->second);
        if (date.day() == 1 && week < weeks - 1) {
            painter.setPen(theme().muted);
            painter.drawText(QPointF(cell.left() + 2, area.top() + fontMetrics().ascent()),
                             QLocale().standaloneMonthName(date.month(), QLocale::ShortFormat));
        }
    }
}

} // namespace orime
