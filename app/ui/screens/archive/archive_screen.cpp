#include "app/ui/screens/archive/archive_screen.h"

#include <QKeyEvent>
#include <QLocale>

#include "app/player/progress/daily.h"
#include "app/player/progress/profile.h"
#include "app/ui/common/controls/centred.h"
#include "app/ui/common/speech.h"
#include "app/ui/common/tiles/tile_focus.h"
#include "app/ui/progress/week.h"
#include "app/ui/puzzles/puzzle_tile.h"
#include "app/ui/puzzles/wording.h"

namespace orime {
namespace {

constexpr int kMostWeeks = 6;
constexpr int kTallestDay = 190;

QDate monthOf(Date date) {
    const QDate day = toQDate(date);
    return {day.year(), day.month(), 1};
}

} // namespace

ArchiveScreen::ArchiveScreen(Profile& profile, const Clock& clock)
    : Screen(tr("Archive")),
      profile_(profile),
      clock_(clock),
      day_(clock),
      month_(monthOf(clock.today())),
      mode_(new Tabs(tr("Mode"), Wording::modeTitles(), 0)),
      later_(new Button(tr("Later"))),
      focus_(new TileFocus(this)) {
    auto* earlier = new Button(tr("Earlier"));
    earlier->setAccessibleName(tr("Earlier month"));
    later_->setAccessibleName(tr("Later month"));
    header()->addWidget(mode_);
    header()->addSpacing(kGap);
    header()->addWidget(earlier);
    header()->addWidget(later_);
    body()->addWidget(centred(makeCalendar(), 1400), 1);

    connect(earlier, &QAbstractButton::clicked, this, [this] { turnBy(-1); });
    connect(later_, &QAbstractButton::clicked, this, [this] { turnBy(1); });
    connect(mode_, &Tabs::currentChanged, this, &ArchiveScreen::refresh);
    connect(&day_, &DayWatcher::dayChanged, this, &ArchiveScreen::refresh);
}

void ArchiveScreen::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void ArchiveScreen::focusInEvent(QFocusEvent* /*event*/) {
    cells_[cellOf(month_ == monthOf(clock_.today()) ? toQDate(clock_.today()) : month_)]->setFocus();
}

void ArchiveScreen::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_PageUp || event->key() == Qt::Key_PageDown) {
        turnBy(event->key() == Qt::Key_PageUp ? -1 : 1);
        cells_[cellOf(month_)]->setFocus();
    } else {
        Screen::keyPressEvent(event);
    }
}

QWidget* ArchiveScreen::makeCalendar() {
    auto* calendar = new QWidget;
    auto* column = new QVBoxLayout(calendar);
    column->setContentsMargins({});
    auto* grid = new QGridLayout;
    grid->setSpacing(8);
    column->addLayout(grid, 1);
    column->addStretch();
    column->addWidget(Label::paragraph(tr("A tick marks a daily that counted: one won on its day or the "
                                          "next. Earlier days earn stars, but neither streak nor ranking."),
                                       TextStyle::Small));

    for (int day = 0; day < kDaysInWeek; ++day) {
        const int dayOfWeek = startOfWeek(month_).addDays(day).dayOfWeek();
        auto* name =
            new Label(QLocale().standaloneDayName(dayOfWeek, QLocale::ShortFormat), TextStyle::Caption);
        grid->addWidget(name, 0, day, Qt::AlignHCenter);
        grid->setColumnStretch(day, 1);
    }
    for (int cell = 0; cell < kMostWeeks * kDaysInWeek; ++cell) {
        auto* tile = cells_.emplace_back(new PuzzleTile);
        tile->setMaximumHeight(kTallestDay);
        grid->addWidget(tile, 1 + cell / kDaysInWeek, cell % kDaysInWeek);
        focus_->add(tile);
        connect(tile, &QAbstractButton::clicked, this,
                [this, cell] { emit playRequested(requestFor(dailyIn(cell))); });
    }
    return calendar;
}

void ArchiveScreen::turnBy(int months) {
    month_ = std::min(month_.addMonths(months), monthOf(clock_.today()));
    refresh();
    focus_->setStop(cells_[cellOf(month_)]);
    announce(this, monthTitle());
}

void ArchiveScreen::refresh() {
    setTitle(monthTitle(), tr("Archive"));
    later_->setEnabled(month_ < monthOf(clock_.today()));
    for (int cell = 0; cell < std::ssize(cells_); ++cell) {
        refreshDay(cell);
    }
}

void ArchiveScreen::refreshDay(int cell) {
    const DailyOrigin daily = dailyIn(cell);
    const QDate date = toQDate(daily.date);
    const DailyResult result = profile_.dailyResult(daily.date, daily.mode);
    PuzzleTile::Face face{.number = QLocale().toString(date.day())};
    QStringList spoken{QLocale().toString(date, QLocale::LongFormat)};
    const bool hasCome = daily.date <= clock_.today();
    if (hasCome) {
        const Puzzle puzzle = requestFor(daily).puzzle;
        face.goal = puzzle.goal;
        face.stars = result.stars;
        face.folded = foldsThatStayed(result.log);
        face.outlined = daily.date == clock_.today();
        face.ticked = result.counted.has_value();
        spoken << Wording::par(puzzle.par.value()) << Wording::stars(result.stars)
               << (face.ticked ? tr("counted") : QString());
    }
    PuzzleTile* tile = cells_[cell];
    tile->setFace(face);
    tile->setAccessibleName(Wording::listed(spoken));
    tile->setEnabled(hasCome);
    tile->setVisible(date.month() == month_.month());
}

QString ArchiveScreen::monthTitle() const {
    return tr("%1 %2", "month, year").arg(QLocale().standaloneMonthName(month_.month())).arg(month_.year());
}

DailyOrigin ArchiveScreen::dailyIn(int cell) const {
    return {kModes[mode_->currentIndex()], toDate(startOfWeek(month_).addDays(cell))};
}

int ArchiveScreen::cellOf(QDate date) const {
    return static_cast<int>(startOfWeek(month_).daysTo(date));
}

} // namespace orime
