#include "app/ui/screens/play/finish_cards.h"

#include <QPainter>
#include <QTimeZone>
#include <QTimer>

#include "app/player/progress/result_text.h"
#include "app/player/records/daily.h"
#include "app/render/figure_painter.h"
#include "app/render/target_painter.h"
#include "app/ui/common/controls/button.h"
#include "app/ui/common/controls/label.h"
#include "app/ui/progress/charts.h"
#include "app/ui/progress/week.h"
#include "app/ui/puzzles/wording.h"
#include "generator/content/levels.h"

namespace orime {
namespace {

/// A disc for each day of this week, filled where a daily counted.
class WeekChart : public Chart {
public:
    WeekChart(const Profile& profile, QDate today) : Chart(WeekCard::tr("This week")), today_(today) {
        QStringList spoken;
        for (int day = 0; day < kDaysInWeek; ++day) {
            const QDate date = startOfWeek(today).addDays(day);
            counted_[day] = countsOn(toDate(date), profile.wins().dailyResults());
            if (counted_[day]) {
                spoken << QLocale().standaloneDayName(date.dayOfWeek());
            }
        }
        setAccessibleDescription(WeekCard::tr("Won: %1").arg(QLocale().createSeparatedList(spoken)));
        setAreaHeight(46);
    }

protected:
    void paintChart(QPainter& painter, const QRectF& area) const override {
        const double pitch = area.width() / kDaysInWeek;
        for (int day = 0; day < kDaysInWeek; ++day) {
            const QDate date = startOfWeek(today_).addDays(day);
            const QRectF column(area.left() + day * pitch, area.top(), pitch, area.height());
            painter.setPen(date == today_ ? QPen(theme().ink, 1.5) : QPen(theme().track, 1.5));
            painter.setBrush(counted_[day] ? QBrush(theme().front) : QBrush());
            painter.drawEllipse(QPointF(column.center().x(), column.top() + 13), 12, 12);
            painter.setPen(theme().muted);
            painter.drawText(column, Qt::AlignHCenter | Qt::AlignBottom,
                             QLocale().standaloneDayName(date.dayOfWeek(), QLocale::NarrowFormat));
        }
    }

private:
    QDate today_;
    std::array<bool, kDaysInWeek> counted_{};
};

/// A chapter's figures in two rows: as the player folded them, or faint where they are still to come.
class ChapterChart : public Chart {
public:
    ChapterChart(Mode mode, int chapter, const Profile& profile)
        : Chart(Wording::chapterTitle(mode, chapter)), mode_(mode) {
        for (const Puzzle& level : chaptersOf(mode)[chapter].puzzles) {
            const std::optional<BestWin> best = profile.wins().bestWin(keyOf(*level.goal));
            figures_.push_back(figureAsFolded(*level.goal, best ? best->folds : Folds()));
        }
        setAreaHeight(72);
    }

protected:
    void paintChart(QPainter& painter, const QRectF& area) const override {
        const int columns = (static_cast<int>(figures_.size()) + 1) / 2;
        const QSizeF cell(area.width() / columns, area.height() / 2);
        for (int index = 0; index < std::ssize(figures_); ++index) {
            const int row = index / columns;
            const QRectF place(area.topLeft() + QPointF(index % columns * cell.width(), row * cell.height()),
                               cell);
            paintFigure(painter, figures_[index],
                        Viewport::fitting(frameOf(figures_[index], mode_), place.adjusted(2, 2, -2, -2)),
                        theme().faded);
        }
    }

private:
    Mode mode_;
    std::vector<Figure> figures_;
};

} // namespace

WeekCard::WeekCard(const Profile& profile, const Clock& clock) {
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

    next->setWordWrap(true);
    content()->setSpacing(2);
    content()->addWidget(
        new Label(profile.wins().streak() > 0 ? streakText(profile.wins().streak()) : tr("No streak yet"),
                  TextStyle::Strong));
    content()->addWidget(next);
    content()->addWidget(new WeekChart(profile, toQDate(clock.today())));
}

ChapterCard::ChapterCard(Mode mode, const ChapterNews& news, const Profile& profile) {
    QStringList spoken;
    const auto addHeading = [&](const QString& text, int chapter) {
        content()->addWidget(Label::paragraph(text, TextStyle::Title));
        content()->addWidget(new ChapterChart(mode, chapter, profile));
        spoken << text;
    };
    if (news.finished) {
        const Campaign campaign(mode, profile);
        addHeading(tr("Chapter %1 is complete!").arg(*news.finished + 1), *news.finished);
        content()->addWidget(new Label(
            tr("%1 stars")
                .arg(Wording::outOf(campaign.starsIn(*news.finished), campaign.mostStarsIn(*news.finished))),
            TextStyle::Small));
    }
    setAccessibleName(spoken.join(u' '));
}

} // namespace orime
