#pragma once

#include "app/ui/screens/play/play_screen.h"

namespace orime {

/// A guided puzzle. It is not saved, and leads back to whatever lies under it.
class LessonScreen : public PlayScreen {
    Q_OBJECT

public:
    explicit LessonScreen(const Tutorial& tutorial);
};

} // namespace orime
