#include "generator/puzzle/symbols.h"

#include <algorithm>
#include <locale>

#include "geometry/input_error.h"

namespace orime {
namespace {

constexpr int kDirectionBits = 3;
constexpr int kCreaseBits = 6;
constexpr int kCreaseBias = 32;

} // namespace

bool isSpacing(char character) {
    return character == '-' || static_cast<unsigned char>(character) > '~' ||
           std::isspace(character, std::locale::classic());
}

std::uint8_t symbolOf(char character) {
    const char upper = std::toupper(character, std::locale::classic());
    if (upper == 'O' || upper == 'I' || upper == 'L') {
        return upper == 'O' ? 0 : 1;
    }
    return static_cast<std::uint8_t>(std::min<std::size_t>(kAlphabet.find(upper), kForeign));
}

Symbols symbolsOf(std::string_view text) {
    Symbols symbols;
    for (const char character : text) {
        if (!isSpacing(character)) {
            symbols.push_back(symbolOf(character));
        }
    }
    return symbols;
}

void SymbolWriter::write(int value, int bits) {
    for (int bit = bits - 1; bit >= 0; --bit) {
        if (freeBits_ == 0) {
            symbols_.push_back(0);
            freeBits_ = kSymbolBits;
        }
        --freeBits_;
        symbols_.back() |= static_cast<std::uint8_t>((value >> bit & 1) << freeBits_);
    }
}

void SymbolWriter::write(Fold fold) {
    write(static_cast<int>(fold.direction), kDirectionBits);
    write(fold.crease + kCreaseBias, kCreaseBits);
}

Fold SymbolReader::readFold() {
    const Direction direction = kDirections.at(read(kDirectionBits));
    return {direction, read(kCreaseBits) - kCreaseBias};
}

int SymbolReader::read(int bits) {
    if (position_ + bits > symbols_.size() * kSymbolBits) {
        throw InputError(ErrorText::tr("it ends in the middle of its puzzle"));
    }
    int value = 0;
    for (int bit = 0; bit < bits; ++bit, ++position_) {
        value = value << 1 |
                (symbols_[position_ / kSymbolBits] >> (kSymbolBits - 1 - position_ % kSymbolBits) & 1);
    }
    return value;
}

} // namespace orime
