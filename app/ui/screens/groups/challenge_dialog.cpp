#include "app/ui/screens/groups/challenge_dialog.h"

#include <algorithm>

#include <QRandomGenerator>

#include "app/player/library/set_making.h"

namespace orime {

ChallengeDialog::ChallengeDialog(client::Joined& joined, std::string group, Date today, QWidget* owner)
    : RequestDialog(tr("Challenge"), owner),
      joined_(joined),
      group_(std::move(group)),
      today_(today),
      set_{protocol::randomSetId(), unusedName(), today + SetMaking::kChallengeTime} {
    addButton(tr("Cancel"));
    Button* again = addRequest(tr("Try again"), tr("Dealing five puzzles for the group…"),
                               [this](const client::Done& done) { give(done); });
    again->click();
    again->hide();
    connect(this, &RequestDialog::failed, again, [again] {
        again->show();
        again->setFocus();
    });
    connect(this, &RequestDialog::succeeded, this, [this] { emit given(set_.id); });
    connect(this, &QDialog::finished, this, [this] { dealing_.cancel(); });
}

std::string ChallengeDialog::unusedName() const {
    for (int number = 1;; ++number) {
        std::string name = tr("Challenge %1").arg(number).toStdString();
        if (std::ranges::none_of(joined_.sets.all(), [&](const client::GroupSet& set) {
                return set.group == group_ && set.contents.name == name;
            })) {
            return name;
        }
    }
}

void ChallengeDialog::give(const client::Done& done) {
    if (!set_.puzzles.empty()) {
        joined_.sets.give(group_, set_, this, done);
        return;
    }
    dealing_.run(
        [modes = joined_.link.membership().server.modes, today = today_](const std::stop_token& stop) {
            Random random(QRandomGenerator::global()->generate64());
            return SetMaking::dealChallenge(modes, today, random, stop);
        },
        [this, done](const std::vector<protocol::SetPuzzle>& puzzles) {
            set_.puzzles = puzzles;
            joined_.sets.give(group_, set_, this, done);
        });
}

} // namespace orime
