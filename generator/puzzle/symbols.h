#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "geometry/fold.h"

namespace orime {

inline constexpr int kSymbolBits = 5;

/// The digits of a share code, each from 0 to 31.
using Symbols = std::vector<std::uint8_t>;

/// Crockford's base 32.
inline constexpr std::string_view kAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// Stands for a character that is no symbol.
inline constexpr std::uint8_t kForeign = 32;

/// Chat programs and word processors turn spaces and hyphens into all manner of characters outside ASCII.
bool isSpacing(char character);

/// Takes any letter case, O for 0, and I or L for 1.
std::uint8_t symbolOf(char character);

/// Skips the spacing.
Symbols symbolsOf(std::string_view text);

/// Packs numbers into symbols, highest bit first. The last symbol is filled up with zeros.
class SymbolWriter {
public:
    void write(int value, int bits);

    /// Its direction and crease, and not its side.
    void write(Fold fold);

    const Symbols& symbols() const { return symbols_; }

private:
    Symbols symbols_;
    int freeBits_ = 0;
};

/// The reverse of SymbolWriter.
class SymbolReader {
public:
    explicit SymbolReader(Symbols symbols) : symbols_(std::move(symbols)) {}

    /// Throws InputError past the end.
    int read(int bits);
    Fold readFold();

private:
    Symbols symbols_;
    std::size_t position_ = 0; ///< in bits
};

} // namespace orime
