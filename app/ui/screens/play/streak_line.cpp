#include "app/ui/screens/play/streak_line.h"

#include <array>

#include <QGridLayout>
#include <QPainter>
#include <QTimeZone>
#include <QTimer>

#include "app/player/progress/result_text.h"
#include "app/player/records/daily.h"
#include "app/ui/common/controls/label.h"
#include "app/ui/progress/charts.h"
#include "app/ui/progress/week.h"

namespace orime {
namespace {

/// A disc for each day of this week, filled where a daily counted.
class WeekChart : public Chart {
public:
    WeekChart(const Profile& profile, QDate today) : Chart(StreakLine::tr("This week")), today_(today) {
        QStringList spoken;
        for (int day = 0; day < kDaysInWeek; ++day) {
            const QDate date = startOfWeek(today).addDays(day);
            counted_[day] = countsOn(toDate(date), profile.wins().dailyResults());
            if (counted_[day]) {
                spoken << QLocale().standaloneDayName(date.dayOfWeek());
            }
        }
        setAccessibleDescription(StreakLine::tr("Won: %1").arg(QLocale().createSeparatedList(spoken)));
        setAreaHeight(24);
        setFixedWidth(200);
    }

protected:
    void paintChart(QPainter& painter, const QRectF& area) const override {
        const double pitch = area.width() / kDaysInWeek;
        for (int day = 0; day < kDaysInWeek; ++day) {
            const QDate date = startOfWeek(today_).addDays(day);
            const QRectF disc(area.left() + day * pitch, area.top(), area.height(), area.height());
            painter.setPen(QPen(date == today_ ? theme().ink : theme().track, 1.5));
            painter.setBrush(counted_[day] ? QBrush(theme().front) : QBrush());
            painter.drawEllipse(disc);
            painter.setPen(counted_[day] ? markOn(theme().front) : theme().muted);
            painter.drawText(disc, Qt::AlignCenter,
                             QLocale().standaloneDayName(date.dayOfWeek(), QLocale::NarrowFormat));
        }
    }

private:
    QDate today_;
    std::array<bool, kDaysInWeek> counted_{};
};

} // namespace

StreakLine::StreakLine(const Profile& profile, const Clock& clock) {
    auto* next = new Label({}, TextStyle::Small);
    const auto countDown = [next, &clock] {
        const QDateTime now = clock.now();
        const qint64 minutes = (now.secsTo(now.date().addDays(1).startOfDay(now.timeZone())) + 59) / 60;
        next->setText(tr("The next dailies come in %1 h %2 min").arg(minutes / 60).arg(minutes % 60));
    };
    auto* beat = new QTimer(this);
    beat->callOnTimeout(this, countDown);
    beat->start(std::chrono::seconds(20));
    countDown();

    const int days = profile.wins().streak();
    setAccessibleName(days > 0 ? streakText(days) : tr("No streak yet"));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(0);
    grid->addWidget(new Label(accessibleName(), TextStyle::Strong), 0, 0, Qt::AlignRight);
    grid->addWidget(next, 1, 0, Qt::AlignRight);
    grid->addWidget(new WeekChart(profile, toQDate(clock.today())), 0, 1, 2, 1);
}

} // namespace orime
