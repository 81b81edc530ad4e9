#pragma once

#include <optional>

#include "app/ui/common/controls/tabs.h"
#include "sync/client/link.h"

namespace orime {

/// A tab for each mode that the server has, and then any others.
class ModeTabs : public Tabs {
public:
    ModeTabs(const client::Link& link, Mode first, const QStringList& others = {});

    /// Nothing while one of the others is open.
    std::optional<Mode> mode() const;

private:
    void showOffered(const client::Link& link);
};

} // namespace orime
