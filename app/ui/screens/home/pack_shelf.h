#pragma once

#include "app/ui/common/pack_list.h"

namespace orime {

/// The imported packs with their stars. It takes no room while there are none.
class PackShelf : public QWidget {
    Q_OBJECT

public:
    PackShelf(const PuzzleLibrary& library, const Profile& profile);

signals:
    void chosen(const QString& id);
};

} // namespace orime
