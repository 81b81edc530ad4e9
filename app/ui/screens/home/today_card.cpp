#include "app/ui/screens/home/today_card.h"

#include <algorithm>
#include <optional>

#include <QClipboard>
#include <QGuiApplication>
#include <QPainter>

#include "app/player/progress/mode_names.h"
#include "app/player/progress/result_text.h"
#include "app/player/records/daily.h"
#include "app/player/session/course.h"
#include "app/render/stars.h"
#include "app/render/target_painter.h"
#include "app/render/text_line.h"
#include "app/render/theme.h"
#include "app/scenery/figurine.h"
#include "app/ui/common/speech.h"
#include "app/ui/puzzles/wording.h"

namespace orime {

class DailyTile : public Pressable {
public:
    DailyTile() {
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        setMinimumHeight(kTouchSize);
    }

    void showDaily(const DailyOrigin& daily, const Profile& profile) {
        const PlayRequest request = requestFor(daily);
        const DailyResult result = profile.wins().dailyResult(daily.date, daily.mode);
        const std::array stretches{QString(), TodayCard::tr("a step up"), TodayCard::tr("a big step up")};
        const bool isOpen = profile.attempts().isOpen(request);
        title_ = titleOf(daily.mode);
        lines_ = {Wording::par(request.puzzle.par.value()),
                  result.stars > 0
                      ? Wording::effort(result.tries, static_cast<int>(foldsThatStayed(result.log).size()))
                      : stretches[static_cast<std::size_t>(stretchOf(request.puzzle, profile))]};
        stars_ = isOpen ? 0 : result.stars;
        figure_.emplace(figureAsFolded(*request.puzzle.goal, foldsThatStayed(result.log)));
        setText(result.stars > 0 ? TodayCard::tr("Replay") : TodayCard::tr("Play"));
        if (isOpen) {
            setText(TodayCard::tr("Resume"));
        }
        setAccessibleName(text() + ": " + dailyTitleOf(daily.mode));
        setAccessibleDescription(Wording::listed(
            lines_ + QStringList{result.stars > 0 || isOpen ? Wording::stars(result.stars)
                                                            : TodayCard::tr("not played yet")}));
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paintTile(painter, *this, theme().ground, theme().border);
        const bool isTall = height() >= 92;
        const int inset = isTall ? 14 : 7;
        const int side = std::min(height() - 2 * inset, width() * (isTall ? 36 : 25) / 100);
        if (figure_) {
            figure_->paint(painter, QRect(width() - side - inset - 2, (height() - side) / 2, side, side),
                           {.paint = 0, .turn = 0});
        }

        const int high = isTall ? std::min(height() - 22, 92) : 36;
        const QRect words(kGap, (height() - high) / 2, width() - side - inset - kGap - 6, high);
        const auto write = [&](const QString& line, TextStyle style, const QColor& colour, int top) {
            writeLine(painter, words.adjusted(0, top, 0, kGap), Qt::AlignTop, line, style, colour);
        };
        write(title_, TextStyle::Strong, theme().ink, 0);
        if (isTall || stars_ == 0) {
            write(Wording::listed(lines_), TextStyle::Small, theme().muted, 20);
        }
        if (stars_ > 0) {
            paintStars(painter, QRectF(words.left(), words.bottom() - 14, 52, 15), stars_);
        } else if (isTall) {
            write(text() + QStringLiteral(" ›"), TextStyle::Strong, theme().accent, high - 18);
        }
    }

private:
    QString title_;
    QStringList lines_;
    int stars_ = 0;
    std::optional<Figurine> figure_;
};

TodayCard::TodayCard(const Profile& profile, const Clock& clock)
    : profile_(profile),
      clock_(clock),
      streak_(new Label({}, TextStyle::Small)),
      copy_(new Button({})),
      earlier_(new Button(tr("Earlier days ›"), Button::Kind::Link)) {
    setAccessibleName(tr("Today"));
    earlier_->setFont(fontOf(TextStyle::Small));
    streak_->setContentsMargins(0, 0, 0, 4);

    auto* heading = new QGridLayout;
    heading->setContentsMargins(10, 0, 0, 0);
    heading->setSpacing(0);
    heading->addWidget(new Label(tr("Today"), TextStyle::Title), 0, 0);
    heading->addWidget(earlier_, 0, 1);
    heading->addWidget(streak_, 1, 0, 1, 2);
    heading->setColumnStretch(0, 1);
    content()->setContentsMargins(8, 2, 8, 8);
    content()->addLayout(heading);
    for (const Mode mode : kModes) {
        DailyTile* tile = tiles_.emplace_back(new DailyTile);
        content()->addWidget(tile, 1);
        // By the clock, which may have jumped since the tile was drawn.
        connect(tile, &QAbstractButton::clicked, this,
                [this, mode] { emit playRequested(requestFor(DailyOrigin{mode, clock_.today()})); });
    }
    content()->addWidget(copy_);
    connect(copy_, &Button::clicked, this, &TodayCard::copyResults);
    connect(earlier_, &Button::clicked, this, &TodayCard::archiveRequested);
}

QWidgetList TodayCard::buttons() const {
    QWidgetList all{earlier_};
    std::ranges::copy(tiles_, std::back_inserter(all));
    return all << copy_;
}

void TodayCard::refresh() {
    const Date today = clock_.today();
    for (std::size_t mode = 0; mode < kModes.size(); ++mode) {
        tiles_[mode]->showDaily({kModes[mode], today}, profile_);
    }
    const int streak = profile_.wins().streak();
    streak_->setText(streakText(streak));
    streak_->setVisible(streak > 0);
    earlier_->setAccessibleDescription(streak > 0 ? streak_->text() : QString());
    copy_->setText(tr("Copy result"));
    copy_->setVisible(countsOn(today, profile_.wins().dailyResults()));
}

void TodayCard::copyResults() {
    const Wins& wins = profile_.wins();
    QGuiApplication::clipboard()->setText(dayResultText(clock_.today(), wins.dailyResults(), wins.streak()));
    copy_->setText(tr("Copied"));
    announce(this, copy_->text());
}

} // namespace orime
