#include "app/ui/screens/online/online_page.h"

#include "app/ui/online/sync_status.h"
#include "app/ui/screens/online/feature_card.h"
#include "generator/content/levels.h"

namespace orime {

OnlinePage::OnlinePage(const client::Client& client) {
    auto* cards = new QHBoxLayout;
    const auto addCard = [&](const QString& title, const QString& line, int level,
                             void (OnlinePage::*requested)()) {
        auto* card =
            new FeatureCard(title, line, chaptersOf(kModes.front()).back().puzzles.at(level).goal->figure());
        connect(card->button(), &Button::clicked, this, requested);
        cards->addWidget(card, 1);
        return card;
    };
    setFirstFocus(
        addCard(tr("Ranked"), tr("fresh puzzles that score"), 5, &OnlinePage::rankedRequested)->button());
    addCard(tr("Rankings"), tr("everyone’s results"), 11, &OnlinePage::rankingsRequested);
    addCard(tr("Groups"), tr("tables, challenges and homework"), 8, &OnlinePage::groupsRequested);
    body()->addLayout(cards);

    Label* standing = Label::paragraph({}, TextStyle::Small);
    const auto refresh = [standing, &client] {
        const client::Joined* joined = client.joined();
        standing->setText(joined == nullptr
                              ? tr("These need a rankings server, which anyone can host. Nothing is sent "
                                   "until you join one.")
                              : tr("You are %1 on %2.")
                                    .arg(QString::fromStdString(joined->link.membership().session.alias),
                                         joined->link.serverName()));
    };
    connect(&client, &client::Client::statusChanged, this, refresh);
    refresh();
    body()->addWidget(standing);
    auto* status = new SyncStatus(client);
    connect(status, &QAbstractButton::clicked, this, &OnlinePage::rankingsRequested);
    body()->addWidget(status, 0, Qt::AlignLeft);
    body()->addStretch();
}

} // namespace orime
