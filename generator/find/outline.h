#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "geometry/figure/figure.h"
#include "geometry/input_error.h"

namespace orime {

/// A shape that somebody drew: one closed line in eighths, anywhere, which neither crosses nor touches
/// itself.
class Outline {
public:
    static constexpr std::size_t kMaxCorners = 1000;
    static constexpr int kMaxSide = 4 * kSquareSize;

    /// The corners may run either way round, repeat, or lie in line. Throws BadOutline.
    explicit Outline(const Ring& drawn);

    /// True corners, anticlockwise from the lowest of the leftmost.
    const Ring& corners() const { return corners_; }

    bool operator==(const Outline&) const = default;

private:
    Ring corners_;
};

/// Why some corners make no outline.
class BadOutline : public InputError {
public:
    enum class Cause : std::uint8_t { Empty, Crosses, TooLarge };

    BadOutline(Cause cause, const std::string& message, Point place = {})
        : InputError(message), cause_(cause), place_(place) {}

    Cause cause() const { return cause_; }
    /// Where it crosses itself.
    Point place() const { return place_; }

private:
    Cause cause_;
    Point place_;
};

} // namespace orime
