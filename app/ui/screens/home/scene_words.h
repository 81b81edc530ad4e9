#pragma once

#include <QCoreApplication>

#include "app/player/progress/journey.h"

namespace orime {

/// What home and the map say of a chapter's scene, translated.
class SceneWords {
    Q_DECLARE_TR_FUNCTIONS(SceneWords)

public:
    /// "The shore".
    static QString name(ChapterId chapter);

    /// "Shape 4 · Order matters".
    static QString subject(ChapterId chapter);

    /// "8 of 12 folded".
    static QString folded(ChapterId chapter, const Profile& profile);

    /// All of that, and its stars, for a screen reader.
    static QString spoken(ChapterId chapter, const Profile& profile);
};

} // namespace orime
