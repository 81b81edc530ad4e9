#pragma once

#include "app/ui/screens/studio/pack_screen.h"

namespace orime {

/// The studio's first screen: "My puzzles", beside the ways to make or open one, and the other packs.
class StudioScreen : public PackScreen {
    Q_OBJECT

public:
    explicit StudioScreen(Workshop& workshop);
};

} // namespace orime
