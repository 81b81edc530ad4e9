#include "app/ui/screens/groups/group_tables.h"

#include <algorithm>

#include "app/player/records/daily.h"
#include "app/ui/common/controls/flow_row.h"
#include "app/ui/common/speech.h"
#include "app/ui/online/group_rows.h"
#include "app/ui/progress/week.h"
#include "sync/protocol/days.h"

namespace orime {
namespace {

using protocol::GroupDay;
using protocol::GroupWeek;

} // namespace

GroupTables::GroupTables(client::Joined& joined, const Profile& profile, const Clock& clock,
                         const DailyOrigin& first)
    : joined_(joined),
      profile_(profile),
      clock_(clock),
      date_(first.date),
      tabs_(new ModeTabs(joined.link, first.mode, {tr("Week"), tr("Sets")})),
      stepper_(new Stepper(tr("Earlier"), tr("Later"))),
      play_(new Button(tr("Play"), Button::Kind::Primary)),
      table_(new ScoreTable(tr("The group’s table"))),
      sets_(new GroupSets(joined, profile)),
      notice_(Label::paragraph({}, TextStyle::Small)) {
    auto* top = new FlowRow;
    top->addWidget(tabs_, 1);
    top->addWidget(play_);
    content()->addLayout(top);
    content()->addWidget(stepper_);
    content()->addWidget(table_, 1);
    content()->addWidget(sets_, 1);
    content()->addWidget(notice_);
    setFocusProxy(tabs_);

    connect(tabs_, &Tabs::currentChanged, this, &GroupTables::showChoice);
    connect(stepper_, &Stepper::stepped, this, &GroupTables::step);
    connect(play_, &Button::clicked, this, [this] { emit dailyRequested({tabs_->mode().value(), date_}); });
    connect(sets_, &GroupSets::chosen, this, &GroupTables::setRequested);
    connect(sets_, &GroupSets::waitingChanged, this,
            [this](bool isWaiting) { tabs_->setFlagged(tabs_->count() - 1, isWaiting); });
    connect(table_, &ScoreTable::rowChosen, this, [this](const ScoreTable::Row& row) {
        emit reviewRequested(GroupRows::reviewOf(row, {tabs_->mode().value(), date_}));
    });
    connect(&joined.groups, &client::Groups::changed, this, &GroupTables::showChoice);
    showChoice();
}

void GroupTables::fetch() {
    showDate();
    sets_->fetch();
    // Behind the sets lies the week's table, which tells who the members are.
    if (const protocol::Group* group = joined_.groups.chosen()) {
        tabs_->mode() ? fetchAs<GroupDay>(group->id) : fetchAs<GroupWeek>(group->id);
    }
}

std::string GroupTables::path(const std::string& group) const {
    const std::optional<Mode> mode = tabs_->mode();
    return mode ? protocol::groupDayPath(group, date_, *mode)
                : protocol::groupWeekPath(group, protocol::weekOf(date_));
}

void GroupTables::step(int steps) {
    date_ = std::min(date_ + std::chrono::days(steps * (tabs_->mode() ? 1 : kDaysInWeek)), clock_.today());
    showChoice();
}

void GroupTables::showChoice() {
    stepper_->setHidden(showsSets());
    table_->setHidden(showsSets());
    sets_->setHidden(!showsSets());
    const protocol::Group* group = joined_.groups.chosen();
    if (group == nullptr) {
        showCopy<GroupWeek>({}, {});
    } else if (tabs_->mode()) {
        showCopy(joined_.groups.lastCopy<GroupDay>(group->id, path(group->id)), {});
    } else {
        showCopy(joined_.groups.lastCopy<GroupWeek>(group->id, path(group->id)), {});
    }
    fetch();
}

void GroupTables::showDate() {
    const QDate today = toQDate(clock_.today());
    if (tabs_->mode()) {
        stepper_->showPlace(
            QLocale().toString(toQDate(date_), tr("ddd d MMMM", "the format of a ranking’s day")), true,
            toQDate(date_) < today);
        return;
    }
    const QDate monday = toQDate(protocol::weekOf(date_));
    const QDate sunday = monday.addDays(kDaysInWeek - 1);
    const QString format = tr("d MMMM", "the format of a week’s first and last day");
    stepper_->showPlace(
        QLocale().toString(monday, format) + QStringLiteral(" – ") + QLocale().toString(sunday, format), true,
        sunday < today);
}

template <typename Table>
void GroupTables::fetchAs(const std::string& group) {
    joined_.groups.fetch<Table>(group, path(group), this,
                                [this, asked = path(group)](const auto& copy, const QString& trouble) {
                                    if (const protocol::Group* chosen = joined_.groups.chosen();
                                        chosen != nullptr && asked == path(chosen->id)) {
                                        showCopy(copy, trouble);
                                    }
                                });
}

template <typename Table>
void GroupTables::showCopy(const std::optional<client::Copy<Table>>& copy, const QString& trouble) {
    const Table table = copy ? copy->message : Table();
    showRows(table);
    others_.clear();
    for (const auto& member : table.entries) {
        if (!member.isYou) {
            others_ << QString::fromStdString(member.nickname);
        }
    }
    const QString stale = client::explain(copy, trouble);
    if (!stale.isEmpty() && stale != notice_->text()) {
        announce(this, stale);
    }
    notice_->setEmphasis(stale.isEmpty() ? Emphasis::Muted : Emphasis::Warning);
    notice_->setText(stale.isEmpty() && !copy ? tr("Asking the server…") : stale);
    notice_->setHidden(notice_->text().isEmpty() || showsSets());
    emit changed();
}

void GroupTables::showRows(const GroupDay& day) {
    const bool isWon = profile_.wins().dailyResult(date_, tabs_->mode().value()).counted.has_value();
    const bool canPlay = !isWon && dailyCounts(date_, clock_.today(), clock_.today());
    table_->setRows(GroupRows::of(day, GroupRows::Detail::Full, isWon && joined_.outbox.waiting() > 0));
    play_->setVisible(canPlay);
}

void GroupTables::showRows(const GroupWeek& week) {
    table_->setRows(GroupRows::of(week), toQDate(protocol::weekOf(date_)));
    play_->hide();
}

} // namespace orime
