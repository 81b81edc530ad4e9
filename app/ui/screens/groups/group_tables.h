#pragma once

#include "app/player/profile/profile.h"
#include "app/player/records/clock.h"
#include "app/player/records/review_request.h"
#include "app/ui/common/controls/card.h"
#include "app/ui/common/controls/stepper.h"
#include "app/ui/online/mode_tabs.h"
#include "app/ui/online/score_table.h"
#include "app/ui/screens/groups/group_sets.h"
#include "sync/client/client.h"

namespace orime {

/// The chosen group's table of a daily or of a week, or its sets. The last copy shows at once, and the
/// server's answer replaces it.
class GroupTables : public Card {
    Q_OBJECT

public:
    GroupTables(client::Joined& joined, const Profile& profile, const Clock& clock, const DailyOrigin& first);

    void fetch();

    /// The nicknames on show, but for the player's own.
    const QStringList& others() const { return others_; }

signals:
    /// Another table, or another copy of it, is on show.
    void changed();
    void dailyRequested(const orime::DailyOrigin& daily);
    void setRequested(const std::string& set);
    void reviewRequested(const orime::ReviewRequest& request);

private:
    bool showsSets() const { return tabs_->currentIndex() == tabs_->count() - 1; }
    std::string path(const std::string& group) const;
    void step(int steps);
    void showChoice();
    void showDate();
    template <typename Table>
    void fetchAs(const std::string& group);
    template <typename Table>
    void showCopy(const std::optional<client::Copy<Table>>& copy, const QString& trouble);
    void showRows(const protocol::GroupDay& day);
    void showRows(const protocol::GroupWeek& week);

    client::Joined& joined_;
    const Profile& profile_;
    const Clock& clock_;
    Date date_;
    QStringList others_;
    ModeTabs* tabs_;
    Stepper* stepper_;
    Button* play_;
    ScoreTable* table_;
    GroupSets* sets_;
    Label* notice_;
};

} // namespace orime
