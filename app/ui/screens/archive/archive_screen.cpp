#include "app/ui/screens/archive/archive_screen.h"

#include <QKeyEvent>
#include <QLocale>

#include "app/player/profile/profile.h"
#include "app/player/records/daily.h"
#include "app/ui/common/controls/centred.h"
#include "app/ui/common/speech.h"
#include "app/ui/progress/week.h"
#include "app/ui/puzzles/wording.h"

namespace orime {
namespace {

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
      later_(new Button(QStringLiteral("›"))),
      days_(new PuzzleTiles(tr("Archive"), kDaysInWeek, {.least = kTouchSize, .most = kTallestDay})) {
    auto* earlier = new Button(QStringLiteral("‹"));
    earlier->setAccessibleName(tr("Earlier month"));
    later_->setAccessibleName(tr("Later month"));
    header()->addWidget(mode_);
    header()->addSpacing(kGap);
    for (Button* button : {earlier, later_}) {
        button->setFixedWidth(kTouchSize);
        header()->addWidget(button);
    }
    body()->addWidget(centred(makeCalendar(), 1400), 1);

    connect(earlier, &QAbstractButton::clicked, this, [this] { turnBy(-1); });
    connect(later_, &QAbstractButton::clicked, this, [this] { turnBy(1); });
    connect(days_, &TileList::rowChosen, this,
            [this](int cell) { emit playRequested(requestFor(dailyIn(cell))); });
    connect(mode_, &Tabs::currentChanged, this, &ArchiveScreen::refresh);
    connect(&day_, &DayWatcher::dayChanged, this, &ArchiveScreen::refresh);
}

void ArchiveScreen::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void ArchiveScreen::focusInEvent(QFocusEvent* /*event*/) {
    days_->setCurrent(cellOf(month_ == monthOf(clock_.today()) ? toQDate(clock_.today()) : month_));
    days_->setFocus();
}

void ArchiveScreen::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_PageUp || event->key() == Qt::Key_PageDown) {
        turnBy(event->key() == Qt::Key_PageUp ? -1 : 1);
        days_->setFocus();
    } else {
        Screen::keyPressEvent(event);
    }
}

QWidget* ArchiveScreen::makeCalendar() {
    auto* calendar = new QWidget;
    auto* column = new QVBoxLayout(calendar);
    column->setContentsMargins({});
    auto* names = new QHBoxLayout;
    column->addLayout(names);
    column->addWidget(days_, 1);
    column->addWidget(Label::paragraph(tr("A tick marks a daily that counted: one won on its day or the "
                                          "next. Earlier days earn stars, but neither streak nor ranking."),
                                       TextStyle::Small));

    for (int day = 0; day < kDaysInWeek; ++day) {
        const int dayOfWeek = startOfWeek(month_).addDays(day).dayOfWeek();
        auto* name =
            new Label(QLocale().standaloneDayName(dayOfWeek, QLocale::ShortFormat), TextStyle::Caption);
        name->setAlignment(Qt::AlignHCenter);
        names->addWidget(name, 1);
    }
    return calendar;
}

void ArchiveScreen::turnBy(int months) {
    month_ = std::min(month_.addMonths(months), monthOf(clock_.today()));
    refresh();
    days_->setCurrent(cellOf(month_));
    announce(this, monthTitle());
}

void ArchiveScreen::refresh() {
    setTitle(monthTitle(), tr("Archive"));
    later_->setEnabled(month_ < monthOf(clock_.today()));
    std::vector<PuzzleTiles::Tile> tiles(cellOf(month_)); // the places before the first day are empty
    for (int cell = cellOf(month_); cell < cellOf(month_.addMonths(1)); ++cell) {
        tiles.push_back(tileIn(cell));
    }
    days_->setTiles(std::move(tiles));
}

PuzzleTiles::Tile ArchiveScreen::tileIn(int cell) const {
    const DailyOrigin daily = dailyIn(cell);
    const QDate date = toQDate(daily.date);
    const DailyResult result = profile_.wins().dailyResult(daily.date, daily.mode);
    PuzzleTiles::Tile tile{.number = QLocale().toString(date.day()), .isOpen = daily.date <= clock_.today()};
    QStringList spoken{QLocale().toString(date, QLocale::LongFormat)};
    if (tile.isOpen) {
        const Puzzle puzzle = requestFor(daily).puzzle;
        tile.goal = puzzle.goal;
        tile.stars = result.stars;
        tile.folded = foldsThatStayed(result.log);
        tile.outlined = daily.date == clock_.today();
        tile.ticked = result.counted.has_value();
        spoken << Wording::par(puzzle.par.value()) << Wording::stars(result.stars)
               << (tile.ticked ? tr("counted") : QString());
    }
    tile.spoken = Wording::listed(spoken);
    return tile;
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
