#include "app/ui/screens/groups/group_sets.h"

#include <algorithm>

#include <QVBoxLayout>

namespace orime {

GroupSets::GroupSets(client::Joined& joined, const Profile& profile)
    : joined_(joined),
      profile_(profile),
      list_(new SetList),
      empty_(Label::paragraph(tr("No sets yet. Challenge deals five puzzles for everyone. To give homework, "
                                 "open a pack in the Studio and choose “Give to a group…”."))),
      trouble_(Label::paragraph({}, TextStyle::Small)) {
    empty_->setEmphasis(Emphasis::Muted);
    empty_->setAlignment(Qt::AlignCenter);
    trouble_->setEmphasis(Emphasis::Warning);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(list_, 1);
    column->addWidget(empty_, 1);
    column->addWidget(trouble_);
    trouble_->hide();
    connect(list_, &SetList::chosen, this, &GroupSets::chosen);
    connect(&joined.sets, &client::Sets::changed, this, &GroupSets::refresh);
}

void GroupSets::fetch() {
    refresh();
    if (const protocol::Group* group = joined_.groups.chosen()) {
        joined_.sets.fetch(group->id, this, [this](const QString& trouble) {
            trouble_->setText(trouble);
            trouble_->setHidden(trouble.isEmpty());
        });
    }
}

void GroupSets::refresh() {
    const protocol::Group* group = joined_.groups.chosen();
    std::vector<client::GroupSet> sets;
    std::ranges::copy_if(joined_.sets.all(), std::back_inserter(sets), [group](const client::GroupSet& set) {
        return group != nullptr && set.group == group->id;
    });
    const SetProgress progress(profile_);
    list_->setSets(sets, progress, profile_.today());
    list_->setHidden(sets.empty());
    empty_->setHidden(!sets.empty());
    emit waitingChanged(std::ranges::any_of(sets, [&](const client::GroupSet& set) {
        return progress.isWaiting(set.contents, profile_.today());
    }));
}

} // namespace orime
