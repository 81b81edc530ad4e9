#include "app/ui/screens/home/sets_card.h"

#include <algorithm>

#include <QEvent>

#include "app/ui/online/keep_fresh.h"

namespace orime {

SetsCard::SetsCard(client::Client& client, const Profile& profile, QWidget& page)
    : client_(client), profile_(profile), page_(page) {
    setParent(&page);
    page.installEventFilter(this);
    connect(&client, &client::Client::setsChanged, this, [this] {
        followMembership();
        refresh();
    });
    followMembership();
    refresh();
}

void SetsCard::refresh() {
    constexpr int kMostHeight = kRowHeight * 5 / 2; // half a row shows that the rest is a scroll away
    std::vector<client::GroupSet> waiting;
    if (const client::Joined* joined = client_.joined(); joined != nullptr && !joined->sets.all().empty()) {
        const SetProgress progress(profile_);
        std::ranges::copy_if(
            joined->sets.all(), std::back_inserter(waiting),
            [&](const client::GroupSet& set) { return progress.isWaiting(set.contents, profile_.today()); });
        setSets(waiting, progress, profile_.today());
    }
    setFixedHeight(std::min(static_cast<int>(waiting.size()) * kRowHeight, kMostHeight));
    setHidden(waiting.empty());
}

bool SetsCard::eventFilter(QObject* watched, QEvent* event) {
    if (watched == &page_ && event->type() == QEvent::Show) {
        refresh();
    }
    return SetList::eventFilter(watched, event);
}

void SetsCard::followMembership() {
    if (client::Joined* joined = client_.joined(); joined != nullptr && followed_ != &joined->sets) {
        followed_ = &joined->sets;
        knowsGroups_ = false;
        keepFresh(page_, *joined, [this] {
            refresh(); // the date may have changed
            fetch();
        });
    }
}

/// A player who is in no group is not asked about again and again.
void SetsCard::fetch() {
    const client::Joined& joined = *client_.joined();
    if (!joined.isForgotten && (!knowsGroups_ || !joined.groups.list().empty())) {
        followed_->refresh(this, [this](const QString& trouble) { knowsGroups_ = trouble.isEmpty(); });
    }
}

} // namespace orime
