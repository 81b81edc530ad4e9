#pragma once

#include <QPointer>

#include "app/ui/online/set_list.h"
#include "sync/client/client.h"

namespace orime {

/// The sets that wait for the player. It is hidden while there are none, and asks the server for new ones
/// while its page shows.
class SetsCard : public SetList {
    Q_OBJECT

public:
    SetsCard(client::Client& client, const Profile& profile, QWidget& page);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void followMembership();
    void fetch();

    client::Client& client_;
    const Profile& profile_;
    QWidget& page_;
    QPointer<client::Sets> followed_;
    bool knowsGroups_ = false; ///< the server has listed them since this card was made
};

} // namespace orime
