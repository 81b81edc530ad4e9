#pragma once

#include <nlohmann/json_fwd.hpp>

#include "geometry/tone_lattice.h"

// A picture as it is made and sent.
namespace orime {

/// What those folds leave on top of the square. Throws InputError, naming the first that is refused.
TonePicture pictureAfter(const Folds& folds);

/// The names of the two lists of rings in which a picture is sent.
struct PictureFields {
    const char* outline;
    const char* front;
};

inline constexpr PictureFields kTargetFields{"target", "front"};
inline constexpr PictureFields kBeforeFields{"before", "before_front"};

nlohmann::json encodePicture(const TonePicture& picture, PictureFields fields);

/// Throws InputError unless the outline is one piece of paper on the guide, with the front inside it.
TonePicture decodePicture(const nlohmann::json& encoded, PictureFields fields);

} // namespace orime
