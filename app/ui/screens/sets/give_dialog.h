#pragma once

#include "app/player/library/kept_pack.h"
#include "app/ui/common/controls/radio_group.h"
#include "app/ui/common/controls/stepper.h"
#include "app/ui/online/name_list.h"
#include "app/ui/online/request_dialog.h"
#include "sync/client/client.h"

namespace orime {

/// Asks for a group, a name and a due date, and gives that group the puzzles as a set.
class GiveDialog : public RequestDialog {
    Q_OBJECT

public:
    /// The player must be in a group. Throws InputError, translated, if the puzzles make no set.
    GiveDialog(client::Client& client, const KeptPack& puzzles, Date today, QWidget* owner);

signals:
    void given(const std::string& set);

private:
    void addGroups();
    void addDueDate();
    void showDueDate();
    void give(const client::Done& done);

    client::Joined& joined_;
    std::vector<protocol::Group> groups_;
    Date today_;
    Date due_;
    std::string askedGroup_;
    protocol::SetContents asked_;
    NameList* list_;
    TextField* name_ = nullptr;
    RadioGroup* isDue_;
    Stepper* date_;
};

} // namespace orime
