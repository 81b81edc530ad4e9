#include <algorithm>
#include <string>

#include <boost/crc.hpp>

#include "generator/formats/share_code.h"
#include "tests/fuzz/fuzzing.h"

namespace orime::test {
namespace {

void checkRoundTrip(const std::optional<Puzzle>& puzzle) {
    if (puzzle) {
        require(keyOf(*parseShareCode(shareCodeOf(*puzzle)).goal) == keyOf(*puzzle->goal),
                "a code reads back");
    }
}

/// The bytes as a code's middle, under a right length and CRC, which chance would hardly ever find.
std::string sealed(std::string_view bytes) {
    constexpr std::string_view alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    constexpr std::size_t mostGroups = 40;
    const std::size_t groups = std::clamp<std::size_t>((bytes.size() + 9) / 4, 3, mostGroups);
    std::string code = std::string("0RM1") + alphabet[groups / 32] + alphabet[groups % 32];
    for (std::size_t index = 0; code.size() < groups * 4 - 3; ++index) {
        code += alphabet[index < bytes.size() ? static_cast<unsigned char>(bytes[index]) % 32 : 0];
    }
    boost::crc_basic<15> crc(0x4599);
    for (const char symbol : code) {
        crc.process_bits(static_cast<unsigned char>(alphabet.find(symbol)), 5);
    }
    for (const unsigned shift : {10U, 5U, 0U}) {
        code += alphabet[(crc.checksum() >> shift) % 32];
    }
    return code;
}

void tryCode(std::string_view text) {
    checkRoundTrip(unlessRefused([&] { return parseShareCode(text); }));
    checkRoundTrip(unlessRefused([&] { return findShareCode(text); }).value_or(std::nullopt));
    const FoundCodes found = unlessRefused([&] { return findShareCodes(text); }).value_or(FoundCodes());
    for (const Puzzle& puzzle : found.puzzles) {
        checkRoundTrip(puzzle);
    }
    checkRoundTrip(unlessRefused([&] { return parseShareCode(sealed(text)); }));
}

} // namespace
} // namespace orime::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    orime::test::tryCode(orime::test::textOf(data, size));
    return 0;
}
