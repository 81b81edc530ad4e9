#pragma once

#include "app/ui/screens/studio/pack_screen.h"

namespace orime {

/// The studio's first screen: "My puzzles", beside the ways to make or open one, and the other packs.
class StudioScreen : public PackScreen {
    Q_OBJECT

public:
    StudioScreen(PuzzleLibrary& library, Profile& profile);

signals:
    void draftRequested(orime::Mode mode);
    void drawingRequested();
    void patternRequested();
    void openRequested();
    void packRequested(const QString& id);
};

} // namespace orime
