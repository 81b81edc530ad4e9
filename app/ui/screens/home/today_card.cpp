#include "app/ui/screens/home/today_card.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPainter>

#include "app/player/progress/mode_names.h"
#include "app/player/progress/result_text.h"
#include "app/player/records/daily.h"
#include "app/player/session/course.h"
#include "app/render/figure_painter.h"
#include "app/render/stars.h"
#include "app/render/target_painter.h"
#include "app/ui/common/controls/label.h"
#include "app/ui/common/speech.h"
#include "app/ui/puzzles/wording.h"

namespace orime {

class DailyTile : public Pressable {
public:
    DailyTile() {
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        setMinimumSize(150, 104);
    }

    void showDaily(const DailyOrigin& daily, const Profile& profile) {
        const PlayRequest request = requestFor(daily);
        const DailyResult result = profile.wins().dailyResult(daily.date, daily.mode);
        const std::array stretches{QString(), TodayCard::tr("a step up"), TodayCard::tr("a big step up")};
        const bool isOpen = profile.attempts().isOpen(request);
        title_ = titleOf(daily.mode);
        lines_ = {Wording::par(request.puzzle.par.value()),
                  result.stars > 0 ? Wording::tries(result.tries)
                                   : stretches[static_cast<std::size_t>(stretchOf(request.puzzle, profile))]};
        stars_ = isOpen ? 0 : result.stars;
        figure_ = figureAsFolded(*request.puzzle.goal, foldsThatStayed(result.log));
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
        const QRect inner = rect().adjusted(14, 10, -12, -10);
        const int side = std::min(inner.height(), inner.width() * 2 / 5);
        const QRect words = inner.adjusted(0, 0, -side - 4, 0);
        paintFigure(painter, figure_,
                    Viewport::fitting(figure_.bounds(),
                                      QRectF(inner.right() - side, inner.bottom() - side, side, side)),
                    theme().front);

        painter.setFont(fontOf(TextStyle::Strong));
        painter.setPen(theme().ink);
        painter.drawText(inner, Qt::AlignTop, title_); // a small picture leaves room above it
        painter.setPen(theme().accent);
        if (stars_ > 0) {
            paintStars(painter, QRectF(words.left(), words.bottom() - 16, 54, 16), stars_);
        } else {
            painter.drawText(words, Qt::AlignBottom, text() + QStringLiteral(" ›"));
        }
        painter.setFont(fontOf(TextStyle::Small));
        painter.setPen(theme().muted);
        painter.drawText(words.adjusted(0, 22, 0, -18), Qt::AlignTop | Qt::TextWordWrap,
                         Wording::listed(lines_));
    }

private:
    QString title_;
    QStringList lines_;
    int stars_ = 0;
    Figure figure_;
};

TodayCard::TodayCard(const Profile& profile, const Clock& clock)
    : profile_(profile),
      clock_(clock),
      copy_(new Button({}, Button::Kind::Link)),
      earlier_(new Button({}, Button::Kind::Link)) {
    setAccessibleName(tr("Today"));

    content()->setContentsMargins(18, 4, 18, 16);
    content()->setSpacing(0);
    auto* heading = new QHBoxLayout;
    heading->addWidget(new Label(tr("Today"), TextStyle::Title), 1);
    for (Button* link : {copy_, earlier_}) {
        link->setFont(fontOf(TextStyle::Small));
        heading->addWidget(link);
    }
    content()->addLayout(heading);

    auto* row = new QHBoxLayout;
    row->setSpacing(10);
    content()->addLayout(row, 1);
    for (const Mode mode : kModes) {
        DailyTile* tile = tiles_.emplace_back(new DailyTile);
        row->addWidget(tile, 1);
        // By the clock, which may have jumped since the tile was drawn.
        connect(tile, &QAbstractButton::clicked, this,
                [this, mode] { emit playRequested(requestFor(DailyOrigin{mode, clock_.today()})); });
    }
    connect(copy_, &Button::clicked, this, &TodayCard::copyResults);
    connect(earlier_, &Button::clicked, this, &TodayCard::archiveRequested);
}

void TodayCard::refresh() {
    const Date today = clock_.today();
    for (std::size_t mode = 0; mode < kModes.size(); ++mode) {
        tiles_[mode]->showDaily({kModes[mode], today}, profile_);
    }
    const int streak = profile_.wins().streak();
    earlier_->setText(Wording::listed({streak > 0 ? streakText(streak) : QString(), tr("Earlier days ›")}));
    copy_->setText(tr("Copy result"));
    copy_->setVisible(countsOn(today, profile_.wins().dailyResults()));
}

void TodayCard::copyResults() {
    QStringList texts;
    for (const Mode mode : kModes) {
        const DailyOrigin daily{mode, clock_.today()};
        if (const DailyResult won = profile_.wins().dailyResult(daily.date, mode); won.counted) {
            const Result result{*won.counted, requestFor(daily).puzzle.par.value(), true, won.tries};
            texts << dailyResultText(daily, result, profile_.wins().streak(), won.log);
        }
    }
    QGuiApplication::clipboard()->setText(texts.join(QStringLiteral("\n\n")));
    copy_->setText(tr("Copied"));
    announce(this, copy_->text());
}

} // namespace orime
