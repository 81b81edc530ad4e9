#include "app/ui/screens/play/group_card.h"

#include <algorithm>

#include <QHeaderView>

#include "app/ui/common/controls/button.h"
#include "app/ui/online/group_rows.h"
#include "app/ui/online/keep_fresh.h"

namespace orime {
namespace {

using protocol::GroupDay;

/// The first few, of which the last gives way to the player's own.
std::vector<ScoreTable::Row> leadingRows(std::vector<ScoreTable::Row> rows) {
    constexpr std::ptrdiff_t kMostRows = 5;
    if (std::ssize(rows) > kMostRows) {
        if (const auto own = std::ranges::find_if(rows, &ScoreTable::Row::isOwn);
            own != rows.end() && own - rows.begin() >= kMostRows) {
            rows[kMostRows - 1] = *own;
        }
        rows.resize(kMostRows);
    }
    return rows;
}

} // namespace

GroupCard::GroupCard(client::Client& client, const DailyOrigin& daily)
    : joined_(*client.joined()),
      daily_(daily),
      card_(new Card),
      name_(Label::paragraph({}, TextStyle::Strong)),
      table_(new ScoreTable(tr("The group’s table"))),
      note_(Label::paragraph({}, TextStyle::Small)) {
    auto* everyone = new Button(tr("everyone ›"), Button::Kind::Link);
    connect(everyone, &Button::clicked, this, &GroupCard::everyoneRequested);
    connect(table_, &ScoreTable::rowChosen, this,
            [this](const ScoreTable::Row& row) { emit reviewRequested(GroupRows::reviewOf(row, daily_)); });
    name_->setMinimumWidth(1); // a name that is one long word must not widen the card
    name_->setIndent(kGap / 2);
    note_->setIndent(kGap / 2);
    auto* top = new QHBoxLayout;
    top->addWidget(name_, 1);
    top->addWidget(everyone);
    card_->content()->setContentsMargins(kGap, 2, kGap, kGap);
    card_->content()->setSpacing(0);
    card_->content()->addLayout(top);
    card_->content()->addWidget(table_);
    card_->content()->addWidget(note_);
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(card_);
    card_->setFixedWidth(284);

    connect(&client, &client::Client::membershipEnding, this, [this] {
        hide();
        deleteLater();
    });
    connect(&joined_.groups, &client::Groups::changed, this, [this] {
        showGroup();
        fetch();
    });
    keepFresh(*this, joined_, [this] { fetch(); });
    showGroup();
    joined_.groups.refresh(this, [](const QString& /*trouble*/) {}); // the table tells of any
}

std::string GroupCard::path(const std::string& group) const {
    return protocol::groupDayPath(group, daily_.date, daily_.mode);
}

void GroupCard::fetch() {
    const protocol::Group* group = joined_.groups.chosen();
    if (group == nullptr) {
        return;
    }
    joined_.groups.fetch<GroupDay>(group->id, path(group->id), this,
                                   [this, asked = group->id](const auto& copy, const QString& trouble) {
                                       if (const protocol::Group* chosen = joined_.groups.chosen();
                                           chosen != nullptr && chosen->id == asked) {
                                           showDay(copy, trouble);
                                       }
                                   });
}

void GroupCard::showGroup() {
    const protocol::Group* group = joined_.groups.chosen();
    card_->setVisible(group != nullptr);
    layout()->setContentsMargins(group != nullptr ? QMargins(kGap, 0, 0, 0) : QMargins());
    if (group != nullptr) {
        name_->setText(QString::fromStdString(group->name));
        card_->setAccessibleName(name_->text());
        showDay(joined_.groups.lastCopy<GroupDay>(group->id, path(group->id)), {});
    }
}

void GroupCard::showDay(const std::optional<client::Copy<GroupDay>>& copy, const QString& trouble) {
    const std::vector<ScoreTable::Row> rows =
        leadingRows(GroupRows::of(copy ? copy->message : GroupDay(), GroupRows::Detail::Brief, true));
    table_->setRows(rows);
    table_->setFixedHeight(static_cast<int>(rows.size()) * table_->verticalHeader()->defaultSectionSize());
    note_->setText(trouble.isEmpty() && !copy ? tr("Asking the server…") : client::explain(copy, trouble));
    note_->setHidden(note_->text().isEmpty());
}

} // namespace orime
