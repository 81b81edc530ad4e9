#include "app/ui/screens/rankings/rankings_screen.h"

#include <algorithm>

#include "app/player/records/clock.h"
#include "app/ui/common/controls/flow_row.h"
#include "app/ui/common/speech.h"
#include "app/ui/online/sync_status.h"
#include "app/ui/puzzles/wording.h"

namespace orime {
using protocol::kDefaultLimit;

RankingsScreen::RankingsScreen(client::Joined& joined, const Clock& clock, Mode mode, RankingKind first)
    : joined_(joined),
      clock_(clock),
      date_(clock.today()),
      modes_(new ModeTabs(joined.link, mode)),
      kinds_(new RadioGroup(tr("Ranking"), {tr("Daily"), tr("This week"), tr("All time"), tr("Rating")},
                            static_cast<int>(first))),
      cards_(new QHBoxLayout),
      summary_(new RankingSummary),
      table_(new ScoreTable(tr("The best players"))),
      pages_(new Stepper(tr("Previous page"), tr("Next page"))),
      ownRow_(new ScoreTable(tr("Your rank"))),
      noOwnRow_(Label::paragraph({}, TextStyle::Small)),
      notice_(Label::paragraph({}, TextStyle::Small)),
      dismiss_(new Button(tr("Dismiss"))),
      retry_(new Button(tr("Try again"))) {
    for (const auto& [text, asked] :
         {std::pair(tr("Change server"), &RankingsScreen::joinRequested),
          std::pair(tr("Leave and erase my results"), &RankingsScreen::leaveRequested)}) {
        auto* link = new Button(text, Button::Kind::Link);
        connect(link, &Button::clicked, this, asked);
        header()->addWidget(link);
    }
    auto* choices = new FlowRow;
    choices->addWidget(modes_, 1);
    choices->addWidget(kinds_);
    body()->addLayout(choices);
    body()->addLayout(makeNoticeRow());
    cards_->addWidget(summary_, 2);
    cards_->addWidget(makeTableCard(), 3);
    body()->addLayout(cards_, 1);
    setFirstFocus(modes_);

    showTitle();
    connect(&joined.link, &client::Link::offerChanged, this, &RankingsScreen::showTitle);
    connect(modes_, &Tabs::currentChanged, this, [this] { turnTo(0); });
    connect(kinds_, &RadioGroup::changed, this, [this] { turnTo(0); });
    connect(summary_, &RankingSummary::dayStepped, this, [this](int days) {
        date_ += std::chrono::days(days);
        turnTo(0);
    });
    connect(pages_, &Stepper::stepped, this, [this](int pages) { turnTo(offset_ + pages * kDefaultLimit); });
    connect(&joined.outbox, &client::Outbox::changed, this, &RankingsScreen::showNotice);
    connect(&joined.outbox, &client::Outbox::delivered, this, &RankingsScreen::fetch);
    joined.outbox.hurry();
    turnTo(0);
}

QWidget* RankingsScreen::makeTableCard() {
    ownRow_->setFixedHeight(ScoreTable::kRowHeight);
    auto* card = new Card;
    card->content()->addWidget(table_, 1);
    card->content()->addWidget(pages_);
    card->content()->addWidget(new Label(tr("Your rank"), TextStyle::Caption));
    card->content()->addWidget(ownRow_);
    card->content()->addWidget(noOwnRow_);
    return card;
}

QLayout* RankingsScreen::makeNoticeRow() {
    notice_->setEmphasis(Emphasis::Warning);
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

void RankingsScreen::showTitle() {
    const client::Link& link = joined_.link;
    setTitle(tr("Rankings"),
             tr("%1 on %2").arg(QString::fromStdString(link.membership().session.alias), link.serverName()));
}

std::string RankingsScreen::path() const {
    const Mode mode = modes_->mode().value();
    std::string whole;
    if (kind() == RankingKind::Daily) {
        whole = protocol::dailyRankingPath(date_, mode);
    } else if (kind() == RankingKind::Rating) {
        whole = protocol::ratingRankingPath(mode);
    } else {
        whole = pointsRankingPath(
            mode, kind() == RankingKind::WeekPoints ? protocol::Period::Week : protocol::Period::All);
    }
    return offset_ == 0 ? whole : protocol::pagedPath(whole, offset_);
}

void RankingsScreen::turnTo(int offset) {
    offset_ = offset;
    const bool isDaily = kind() == RankingKind::Daily;
    cards_->setAlignment(summary_, isDaily ? Qt::Alignment() : Qt::AlignTop);
    if (isDaily) {
        summary_->showDaily(date_, modes_->mode().value(), date_ >= clock_.today());
    } else {
        summary_->showOther(kind());
    }
    showCopy(joined_.rankings.lastCopy(path()), {});
    table_->scrollToTop();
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
    const protocol::Ranking ranking = copy ? copy->message : protocol::Ranking();

    summary_->showRanking(copy ? &ranking : nullptr);
    table_->setRows(rowsOf(ranking.entries, ranking.par));
    ownRow_->setRows(ranking.you ? rowsOf({*ranking.you}, ranking.par) : std::vector<ScoreTable::Row>());
    showPages(copy ? std::optional(ranking.players) : std::nullopt);
    ownRow_->setVisible(ranking.you.has_value());
    noOwnRow_->setVisible(!ranking.you);
    if (copy) {
        noOwnRow_->setText(howToAppear());
    } else {
        noOwnRow_->setText(trouble.isEmpty() ? tr("Asking the server…") : tr("Not known while offline."));
    }
    trouble_ = client::explain(copy, trouble);
    showNotice();
}

void RankingsScreen::showPages(std::optional<int> players) {
    const int end = offset_ + kDefaultLimit;
    const bool hasMore = end <= protocol::kMaxOffset && (players ? end < *players : offset_ > 0);
    pages_->setVisible(offset_ > 0 || hasMore);
    pages_->showPlace(
        tr("Places %L1 to %L2").arg(offset_ + 1).arg(std::clamp(players.value_or(end), offset_ + 1, end)),
        offset_ > 0, hasMore);
}

QString RankingsScreen::howToAppear() const {
    if (kind() == RankingKind::Rating) {
        return tr("Play %1 ranked puzzles of this mode to appear here.").arg(protocol::kGamesToBeListed);
    }
    return kind() == RankingKind::Daily ? tr("Win a daily on its own day to appear here.")
                                        : tr("Win a ranked puzzle to appear here.");
}

std::vector<ScoreTable::Row> RankingsScreen::rowsOf(const std::vector<protocol::Entry>& entries,
                                                    std::optional<int> par) const {
    std::vector<ScoreTable::Row> rows;
    for (const auto& [rank, alias, score, points, rating] : entries) {
        ScoreTable::Row row{.rank = rank,
                            .name = QString::fromStdString(alias),
                            .isOwn = alias == joined_.link.membership().session.alias};
        if (par) {
            row.stars = score.stars(*par);
            row.result =
                Wording::listed({tr("%n fold(s)", nullptr, score.folds),
                                 score.hints > 0 ? tr("%n hint(s)", nullptr, score.hints) : QString()});
        } else {
            row.result = rating ? QLocale().toString(*rating) : tr("%n point(s)", nullptr, points);
        }
        rows.push_back(std::move(row));
    }
    return rows;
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
