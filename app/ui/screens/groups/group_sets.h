#pragma once

#include "app/ui/common/controls/label.h"
#include "app/ui/online/set_list.h"
#include "sync/client/client.h"

namespace orime {

/// All sets of the chosen group, or how to give the first.
class GroupSets : public QWidget {
    Q_OBJECT

public:
    GroupSets(client::Joined& joined, const Profile& profile);

    /// Shows the sets that are known, and asks for new ones.
    void fetch();

signals:
    /// Whether any of the group's sets waits for the player.
    void waitingChanged(bool isWaiting);
    void chosen(const std::string& set);

private:
    void refresh();

    client::Joined& joined_;
    const Profile& profile_;
    SetList* list_;
    Label* empty_;
    Label* trouble_;
};

} // namespace orime
