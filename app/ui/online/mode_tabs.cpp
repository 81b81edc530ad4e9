#include "app/ui/online/mode_tabs.h"

#include <algorithm>

#include "app/ui/puzzles/wording.h"

namespace orime {

ModeTabs::ModeTabs(const client::Link& link, Mode first, const QStringList& others)
    : Tabs(QCoreApplication::translate("ModeTabs", "Mode"), Wording::modeTitles() + others,
           static_cast<int>(std::ranges::find(kModes, first) - kModes.begin())) {
    showOffered(link);
    connect(&link, &client::Link::offerChanged, this, [this, &link] { showOffered(link); });
}

std::optional<Mode> ModeTabs::mode() const {
    return currentIndex() < std::ssize(kModes) ? std::optional(kModes.at(currentIndex())) : std::nullopt;
}

void ModeTabs::showOffered(const client::Link& link) {
    if (link.membership().server.modes.empty()) {
        return; // some tab must be open
    }
    // All are shown first, since hiding the open tab opens another that shows.
    for (int tab = 0; tab < count(); ++tab) {
        setTabVisible(tab, true);
    }
    for (int tab = 0; tab < std::ssize(kModes); ++tab) {
        setTabVisible(tab, link.offers(kModes.at(tab)));
    }
    updateGeometry();
}

} // namespace orime
