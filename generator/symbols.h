#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace orime {

inline constexpr int kSymbolBits = 5;

/// The digits of a share code, each from 0 to 31.
using Symbols = std::vector<std::uint8_t>;

/// Packs numbers into symbols, highest bit first. The last symbol is filled up with zeros.
class SymbolWriter {
public:
    void write(int value, int bits);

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

private:
    Symbols symbols_;
    std::size_t position_ = 0; ///< in bits
};

} // namespace orime
