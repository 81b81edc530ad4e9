#pragma once

#include "app/player/records/play_request.h"
#include "app/player/records/review_request.h"
#include "app/ui/common/controls/card.h"
#include "app/ui/common/controls/label.h"
#include "app/ui/online/score_table.h"
#include "sync/client/client.h"

namespace orime {

/// After a daily: how the chosen group has done on it. It is empty, and takes no room, for a player in no
/// group.
class GroupCard : public QWidget {
    Q_OBJECT

public:
    /// The player must have joined. The card deletes itself when that ends.
    GroupCard(client::Client& client, const DailyOrigin& daily);

signals:
    void everyoneRequested();
    void reviewRequested(const orime::ReviewRequest& request);

private:
    std::string path(const std::string& group) const;
    void fetch();
    void showGroup();
    void showDay(const std::optional<client::Copy<protocol::GroupDay>>& copy, const QString& trouble);

    client::Joined& joined_;
    DailyOrigin daily_;
    Card* card_;
    Label* name_;
    ScoreTable* table_;
    Label* note_;
};

} // namespace orime
