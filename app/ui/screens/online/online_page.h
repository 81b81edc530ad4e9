#pragma once

#include "app/ui/common/screen.h"
#include "sync/client/client.h"

namespace orime {

/// Home's place for all that needs a server: ranked play, the rankings, groups, and how sending stands.
class OnlinePage : public Screen {
    Q_OBJECT

public:
    explicit OnlinePage(const client::Client& client);

signals:
    void rankedRequested();
    void rankingsRequested();
    void groupsRequested();
};

} // namespace orime
