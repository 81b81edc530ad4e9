#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/player/records/play_request.h"
#include "app/scenery/cutout.h"
#include "app/scenery/gait.h"

// The shipped scenes and paint. docs/contributors/scenes.md gives their form.
namespace orime {

/// What makes a folded level look like its name. The marks lie on the board, in eighths.
struct FigurePaint {
    QColor colour;
    std::optional<QColor> back; ///< of a two-tone level, where the back shows
    std::vector<Cutout> marks;
    double turn = 0; ///< in degrees, anticlockwise
    Gait gait = Gait::Bob;
};

/// A chapter's backdrop of cut paper, with a spot for each of its levels.
struct Scenery {
    struct Layer {
        Cutout cutout;
        bool isFlat = false; ///< it casts no shadow
        bool glows = false;  ///< it is not dimmed at dusk
        std::string level;   ///< whose figure it is a part of, such as the body under a head; mostly empty
    };

    struct Spot {
        std::string level; ///< empty where levels have no names
        QRectF square;
        std::optional<FigurePaint> paint;
    };

    /// The part that is in view, and how far the layers run on for windows of other shapes.
    static constexpr QRectF kFrame{0, 0, 100, 75};
    static constexpr QRectF kExtent{-60, -30, 220, 135};

    std::string name; ///< in English
    QColor sky;
    std::vector<Layer> layers;
    std::vector<Spot> spots;
};

/// Its file is read when it is first asked for.
const Scenery& sceneryOf(Mode mode, int chapter);

/// Where each level of the chapter stands: on the spot that bears its name, or else on the next that is free.
std::vector<QRectF> spotsOf(Mode mode, int chapter);

/// By the level's name, in whichever scene of its mode has it. Null for a level with no name.
const FigurePaint* paintOf(const LevelOrigin& level);

} // namespace orime
