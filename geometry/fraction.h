#pragma once

#include <string>

#include <boost/rational.hpp>

namespace orime {

using Fraction = boost::rational<int>;

/// In C++20, Boost 1.74's own operator for this calls itself for ever.
inline bool operator==(const Fraction& fraction, int whole) {
    return fraction == Fraction(whole);
}

/// In lowest terms: "1/2", "1", "0".
inline std::string toString(Fraction fraction) {
    const std::string numerator = std::to_string(fraction.numerator());
    return fraction.denominator() == 1 ? numerator : numerator + "/" + std::to_string(fraction.denominator());
}

/// Rounded down, so that only a full match shows 100.
inline int percentOf(Fraction fraction) {
    return 100 * fraction.numerator() / fraction.denominator();
}

} // namespace orime
