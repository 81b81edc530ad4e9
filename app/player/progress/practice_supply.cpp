#include "app/player/progress/practice_supply.h"

#include <algorithm>
#include <utility>

#include <QRandomGenerator>

#include "app/player/profile/profile.h"
#include "generator/content/fresh_deal.h"

namespace orime {

PracticeSupply::PracticeSupply(Profile& profile) : profile_(profile) {
    worker_.setMaxThreadCount(1);
    worker_.setThreadPriority(QThread::LowPriority);
}

PracticeSupply::~PracticeSupply() {
    stop_.request_stop();
    worker_.clear();
    worker_.waitForDone();
}

void PracticeSupply::prepare() {
    const auto [mode, par, day, sheet] = wanted();
    order({mode, par, day, sheet}, ++urgency_);
    if (!PracticeChoice::of(profile_).isRated()) {
        return;
    }
    const Rating rating = profile_.practice().rating(mode);
    const int lowest = nearestPar(ratingAfterPractice(rating, par, kGivenUp));
    const int highest = nearestPar(ratingAfterPractice(rating, par, outcomeOf({par, 0}, par, par)));
    for (int next = lowest; next <= highest; ++next) {
        order({mode, next, day, sheet}, 0);
    }
}

std::optional<PlayRequest> PracticeSupply::waiting() const {
    const PracticeChoice choice = PracticeChoice::of(profile_);
    return choice.isRated() ? profile_.attempts().waitingPractice(choice.mode) : std::nullopt;
}

bool PracticeSupply::isReady() const {
    return isStocked() || waiting();
}

bool PracticeSupply::isStocked() const {
    const auto stocked = stock_.find(wanted());
    return stocked != stock_.end() && stocked->second;
}

void PracticeSupply::take(QObject* context, Receiver receiver) {
    context_ = context;
    receiver_ = std::move(receiver);
    deliver();
}

PracticeSupply::Kind PracticeSupply::wanted() const {
    const PracticeChoice choice = PracticeChoice::of(profile_);
    return {choice.mode, choice.parFor(profile_), profile_.today(), choice.sheet};
}

void PracticeSupply::order(Kind kind, int urgency) {
    if (!stock_.try_emplace(kind).second) {
        return;
    }
    const auto work = [this, kind, practised = profile_.practice().practised(kind.mode)] {
        FreshRequest request{kind.mode, kind.par, kind.day, practised.result(), kind.sheet};
        // Those that wait in stock, or were only looked at, are not in the profile.
        std::vector<std::string>& dealt = dealt_[kind.mode];
        std::for_each(dealt.rbegin(), dealt.rend(),
                      [&](const std::string& likeness) { noteRecent(request.recent, likeness); });
        Random random(QRandomGenerator::global()->generate64());
        if (const auto puzzle = dealFresh(request, random, stop_.get_token())) {
            noteRecent(dealt, puzzle->goal->likeness());
            QMetaObject::invokeMethod(this, [this, kind, puzzle] {
                stock_[kind] = puzzle;
                deliver();
            });
        }
    };
    worker_.start(work, urgency);
}

void PracticeSupply::deliver() {
    if (!receiver_ || !context_) {
        return;
    }
    if (const std::optional<PlayRequest> request = waiting()) {
        std::exchange(receiver_, nullptr)(*request);
        return;
    }
    if (!isStocked()) {
        prepare();
        return;
    }
    const PlayRequest request{*stock_.extract(wanted()).mapped(),
                              PracticeOrigin{.isRated = PracticeChoice::of(profile_).isRated()}};
    prepare();
    if (profile_.attempts().isOpen(request)) {
        return; // it may be the one that waits, so the next that is dealt is handed over instead
    }
    profile_.attempts().noteDealt(request);
    std::exchange(receiver_, nullptr)(request);
}

} // namespace orime
