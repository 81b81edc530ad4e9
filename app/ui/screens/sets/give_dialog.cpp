#include "app/ui/screens/sets/give_dialog.h"

#include "app/player/library/set_making.h"
#include "app/player/records/clock.h"
#include "app/ui/common/controls/flow_row.h"
#include "geometry/input_error.h"

namespace orime {

GiveDialog::GiveDialog(client::Client& client, const KeptPack& puzzles, Date today, QWidget* owner)
    : RequestDialog(tr("Give to a group"), owner),
      joined_(*client.joined()),
      groups_(joined_.groups.list()),
      today_(today),
      due_(today + std::chrono::weeks(1)),
      asked_{.puzzles = SetMaking::puzzlesOf(puzzles)},
      list_(new NameList(tr("Your groups"))),
      isDue_(new RadioGroup(tr("Due date"), {tr("No due date"), tr("Due on")}, 1)),
      date_(new Stepper(tr("Earlier"), tr("Later"))) {
    addText(tr("Each member finds %n puzzle(s) on their home screen.", nullptr, puzzles.size()));
    addGroups();
    addRow(new Label(tr("The set’s name"), TextStyle::Caption));
    name_ = addField(tr("The set’s name"), QString::fromStdString(SetMaking::fitted(puzzles.name)));
    name_->setFocus();
    addDueDate();
    addButton(tr("Cancel"));
    addRequest(tr("Give"), tr("Asking the server…"), [this](const client::Done& done) { give(done); });
    connect(this, &RequestDialog::succeeded, this, [this] { emit given(asked_.id); });
    connect(&client, &client::Client::membershipEnding, this, &QDialog::reject);
}

void GiveDialog::addGroups() {
    QStringList names;
    for (const protocol::Group& group : groups_) {
        names << QString::fromStdString(group.name);
    }
    list_->setNames(names, static_cast<int>(joined_.groups.chosen() - joined_.groups.list().data()));
    list_->fitHeight();
    addRow(new Label(tr("Group"), TextStyle::Caption));
    addRow(list_);
}

void GiveDialog::addDueDate() {
    auto* row = new FlowRow(new QWidget);
    row->setContentsMargins({});
    row->addWidget(isDue_);
    row->addWidget(date_, 1);
    addRow(row->parentWidget());
    connect(isDue_, &RadioGroup::changed, this, &GiveDialog::showDueDate);
    connect(date_, &Stepper::stepped, this, [this](int days) {
        due_ += std::chrono::days(days);
        showDueDate();
    });
    showDueDate();
}

void GiveDialog::showDueDate() {
    date_->showPlace(QLocale().toString(toQDate(due_), tr("ddd d MMMM", "the format of a due date")),
                     due_ > today_, true);
    date_->setVisible(isDue_->current() == 1);
}

void GiveDialog::give(const client::Done& done) {
    protocol::SetContents wanted = asked_;
    try {
        wanted.name = client::Groups::plain(name_->text());
    } catch (const InputError& error) {
        done(QString::fromUtf8(error.what()));
        return;
    }
    wanted.due = isDue_->current() == 1 ? std::optional(due_) : std::nullopt;
    // The same set keeps its id, so that trying again after a lost reply makes no second one.
    if (const std::string& group = groups_.at(list_->current()).id;
        wanted != asked_ || group != askedGroup_) {
        asked_ = wanted;
        asked_.id = protocol::randomSetId();
        askedGroup_ = group;
    }
    joined_.sets.give(askedGroup_, asked_, this, done);
}

} // namespace orime
