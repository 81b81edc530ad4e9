#include "app/player/progress/practice_supply.h"

#include <QRandomGenerator>

#include "app/player/progress/profile.h"
#include "generator/deal.h"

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
    const auto [mode, par] = wanted();
    order({mode, par}, ++urgency_);
    if (PracticeChoice::of(profile_).par) {
        return;
    }
    for (const Score outcome : {Score{par, 0}, Score{par, kHintsForWatching}}) {
        std::vector<Result> recent = profile_.recentPractice(mode);
        recent.push_back({outcome, par});
        order({mode, parFollowing(recent)}, 0);
    }
}

bool PracticeSupply::isReady() const {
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
    return {choice.mode, choice.parFor(profile_)};
}

void PracticeSupply::order(Kind kind, int urgency) {
    if (!stock_.try_emplace(kind).second) {
        return;
    }
    const auto work = [this, kind, practised = profile_.practised(kind.first)] {
        DealRequest request{.mode = kind.first, .par = kind.second, .avoid = practised.result()};
        request.avoid.insert(dealt_.begin(), dealt_.end());
        Random random(QRandomGenerator::global()->generate64());
        if (const auto puzzle = deal(request, random, stop_.get_token())) {
            dealt_.insert(puzzle->goal->likeness());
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
    if (!isReady()) {
        prepare();
        return;
    }
    const PlayRequest request{*stock_.extract(wanted()).mapped(), PracticeOrigin{}};
    prepare();
    std::exchange(receiver_, nullptr)(request);
}

} // namespace orime
