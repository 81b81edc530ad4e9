#include "app/ui/screens/online/rankings_screen.h"

#include "app/player/clock.h"
#include "app/ui/common/wording.h"
#include "app/ui/screens/online/sync_status.h"

namespace orime {
namespace {

using protocol::Period;

/// In the order of the choice; the first is the daily.
constexpr std::array<std::optional<Period>, 3> kBoards{std::nullopt, Period::Week, Period::All};

template <typename Items, typename Item>
int indexIn(const Items& items, const Item& item) {
    return static_cast<int>(std::find(items.begin(), items.end(), item) - items.begin());
}

} // namespace

RankingsScreen::RankingsScreen(client::Joined& joined, const Clock& clock, Mode mode,
                               std::optional<Period> period)
    : joined_(joined),
      clock_(clock),
      date_(clock.today()),
      modes_(new Tabs(tr("Mode"), Wording::modeTitles(), indexIn(kModes, mode))),
      boards_(new RadioGroup(tr("Ranking"), {tr("Daily"), tr("This week"), tr("All time")},
                             indexIn(kBoards, period))),
      cards_(new QHBoxLayout),
      summary_(new RankingSummary),
      table_(new RankingTable(tr("The best players"))),
      ownRow_(new RankingTable(tr("Your rank"))),
      noOwnRow_(Label::paragraph({}, TextStyle::Small)),
      notice_(Label::paragraph({}, TextStyle::Small)),
      dismiss_(new Button(tr("Dismiss"))),
      retry_(new Button(tr("Try again"))) {
    const client::Membership& membership = joined.link.membership();
    setTitle(
        tr("Rankings"),
        tr("%1 on %2").arg(QString::fromStdString(membership.session.alias), membership.address.origin()));
    for (const auto& [text, asked] :
         {std::pair(tr("Change server"), &RankingsScreen::joinRequested),
          std::pair(tr("Leave and erase my results"), &RankingsScreen::leaveRequested)}) {
        auto* link = new Button(text, Button::Kind::Link);
        connect(link, &Button::clicked, this, asked);
        header()->addWidget(link);
    }
    auto* choices = new QHBoxLayout;
    choices->addWidget(modes_, 1);
    choices->addWidget(boards_);
    body()->addLayout(choices);
    body()->addLayout(makeNoticeRow());
    cards_->addWidget(summary_, 2);
    cards_->addWidget(makeTableCard(), 3);
    body()->addLayout(cards_, 1);
    setFirstFocus(modes_);

    showOfferedModes();
    connect(&joined.link, &client::Link::offerChanged, this, &RankingsScreen::showOfferedModes);
    connect(modes_, &Tabs::currentChanged, this, &RankingsScreen::choose);
    connect(boards_, &RadioGroup::changed, this, &RankingsScreen::choose);
    connect(summary_, &RankingSummary::dayStepped, this, [this](int days) {
        date_ += std::chrono::days(days);
        choose();
    });
    connect(&joined.outbox, &client::Outbox::changed, this, &RankingsScreen::showNotice);
    connect(&joined.outbox, &client::Outbox::delivered, this, &RankingsScreen::fetch);
    joined.outbox.hurry();
    choose();
}

QWidget* RankingsScreen::makeTableCard() {
    ownRow_->setFixedHeight(RankingTable::kRowHeight);
    auto* card = new Card;
    card->content()->addWidget(table_, 1);
    card->content()->addWidget(new Label(tr("Your rank"), TextStyle::Caption));
    card->content()->addWidget(ownRow_);
    card->content()->addWidget(noOwnRow_);
    return card;
}

QLayout* RankingsScreen::makeNoticeRow() {
    notice_->setTone(Tone::Warning);
    connect(dismiss_, &Button::clicked, &joined_.outbox, &client::Outbox::dismissRefused);
    connect(retry_, &Button::clicked, this, [this] {
        joined_.outbox.hurry();
        fetch();
    });
    auto* row = new QHBoxLayout;
    row->addWidget(notice_, 1);
    row->addWidget(dismiss_);
    row->addWidget(retry_);
    return row;
}

void RankingsScreen::showOfferedModes() {
    if (joined_.link.membership().server.modes.empty()) {
        return; // some tab must be open
    }
    // All are shown first, since hiding the open tab opens another that shows.
    for (int tab = 0; tab < modes_->count(); ++tab) {
        modes_->setTabVisible(tab, true);
    }
    for (int tab = 0; tab < modes_->count(); ++tab) {
        modes_->setTabVisible(tab, joined_.link.offers(kModes.at(tab)));
    }
    modes_->updateGeometry();
}

std::optional<Period> RankingsScreen::period() const {
    return kBoards.at(boards_->current());
}

std::string RankingsScreen::path() const {
    const Mode mode = kModes.at(modes_->currentIndex());
    return period() ? pointsRankingPath(mode, *period()) : protocol::dailyRankingPath(date_, mode);
}

void RankingsScreen::choose() {
    cards_->setAlignment(summary_, period() ? Qt::AlignTop : Qt::Alignment());
    if (period()) {
        summary_->showPoints(*period());
    } else {
        summary_->showDaily(date_, kModes.at(modes_->currentIndex()), date_ >= clock_.today());
    }
    showCopy(joined_.rankings.lastCopy(path()), {});
    fetch();
}

void RankingsScreen::fetch() {
    joined_.rankings.fetch(path(), this, [this, asked = path()](const auto& copy, const QString& trouble) {
        if (asked == path()) {
            showCopy(copy, trouble);
        }
    });
}

void RankingsScreen::showCopy(const std::optional<client::RankingCopy>& copy, const QString& trouble) {
    const protocol::Ranking ranking = copy ? copy->ranking : protocol::Ranking();
    const std::string& alias = joined_.link.membership().session.alias;
    summary_->showRanking(copy ? &ranking : nullptr);
    table_->setEntries(ranking.entries, ranking.par, alias);
    ownRow_->setEntries(ranking.you ? std::vector{*ranking.you} : std::vector<protocol::Entry>(), ranking.par,
                        alias);
    ownRow_->setVisible(ranking.you.has_value());
    noOwnRow_->setVisible(!ranking.you);
    if (copy) {
        noOwnRow_->setText(period() ? tr("Win a ranked puzzle to appear here.")
                                    : tr("Win a daily on its own day to appear here."));
    } else {
        noOwnRow_->setText(trouble.isEmpty() ? tr("Asking the server…") : tr("Not known while offline."));
    }
    trouble_ = trouble;
    if (copy && !trouble.isEmpty()) {
        trouble_ = tr("%1 This copy is from %2.")
                       .arg(trouble, QLocale().toString(copy->fetched, QLocale::ShortFormat));
    }
    showNotice();
}

void RankingsScreen::showNotice() {
    const QString status = SyncStatus::explain(joined_);
    const bool hasRefusal = !joined_.outbox.refused().empty();
    const QString text =
        trouble_.contains(status) ? trouble_ : QStringList{status, trouble_}.join(u'\n').trimmed();
    if (!text.isEmpty() && text != notice_->text()) {
        announce(this, text);
    }
    notice_->setText(text);
    notice_->setVisible(!text.isEmpty());
    dismiss_->setVisible(hasRefusal);
    retry_->setVisible(!text.isEmpty() && !hasRefusal && !joined_.isForgotten);
}

} // namespace orime
