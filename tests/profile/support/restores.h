#pragma once

#include "tests/profile/support/profile_fixture.h"

namespace orime::test {

class Restores : public WithProfile {
protected:
    QString inPuzzles(const QString& name) const { return profile->puzzlesFolder() + '/' + name; }

    const QString backup = scratch.filePath("backup");
};

} // namespace orime::test
