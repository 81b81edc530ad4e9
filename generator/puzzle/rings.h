#pragma once

#include <string>

#include <nlohmann/json_fwd.hpp>

#include "geometry/input_error.h"
#include "geometry/lattice.h"

// A Shape target as it is sent and hashed: rings of [x, y] in eighths, filled even-odd.
namespace orime {

/// True corners only, in Silhouette's fixed order, piece by piece. Whole numbers have no decimal point.
nlohmann::json encodeRings(const Lattice& region);

/// Takes rings in any order and sense. Throws InputError unless they bound one piece of paper on the guide.
Lattice decodeRings(const nlohmann::json& rings);

/// The same for any region on the guide: in pieces, or empty. A refusal names the field.
Lattice decodeRegion(const nlohmann::json& rings, const std::string& field);

/// For a field of rings that is not there.
InputError missingFieldError(const std::string& field);

} // namespace orime
