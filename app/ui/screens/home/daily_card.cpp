#include "app/ui/screens/home/daily_card.h"

#include <QClipboard>
#include <QGuiApplication>

#include "app/player/progress/daily.h"
#include "app/player/progress/mode_names.h"
#include "app/ui/common/wording.h"

namespace orime {

DailyCard::DailyCard(Mode mode, const Profile& profile, const Clock& clock)
    : FeatureCard(dailyTitleOf(mode)),
      profile_(profile),
      daily_{mode, {}},
      copy_(addLink(tr("Copy result"))) {
    // By the clock, which may have jumped since the card was drawn.
    connect(button(), &QAbstractButton::clicked, this,
            [this, mode, &clock] { emit playRequested(requestFor(DailyOrigin{mode, clock.today()})); });
    connect(copy_, &QAbstractButton::clicked, this, &DailyCard::copyResult);
}

void DailyCard::setDate(Date today) {
    daily_.date = today;
    const PlayRequest request = requestFor(daily_);
    const DailyResult result = profile_.dailyResult(today, daily_.mode);
    const int streak = profile_.streak();

    QString standing = streak > 0 ? streakText(streak) : tr("not played yet");
    if (profile_.isOpen(request)) {
        standing = tr("begun");
        button()->setText(tr("Resume"));
    } else {
        button()->setText(result.stars > 0 ? tr("Replay") : tr("Play"));
    }
    setLine(Wording::listed({Wording::par(request.puzzle.par.value()), standing}));
    button()->setAccessibleDescription(
        Wording::listed({button()->accessibleDescription(), Wording::stars(result.stars)}));
    setPicture(request.puzzle.goal->figure(), result.stars);
    copy_->setText(tr("Copy result"));
    copy_->setVisible(result.counted.has_value());
}

void DailyCard::copyResult() {
    const Result result{profile_.dailyResult(daily_.date, daily_.mode).counted.value(),
                        requestFor(daily_).puzzle.par.value(), true};
    QGuiApplication::clipboard()->setText(dailyResultText(daily_, result, profile_.streak()));
    copy_->setText(tr("Copied"));
    announce(this, copy_->text());
}

} // namespace orime
