#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

// Signatures, hashes and secrets, by libsodium. Keys and signatures are passed in base64, as they travel.
namespace orime::protocol {

/// Standard and padded.
std::string toBase64(std::string_view bytes);
std::optional<std::string> fromBase64(std::string_view text);

/// Lower case.
std::string toHex(std::string_view bytes);

std::string sha256(std::string_view bytes);

/// From the system's secure source.
std::string randomBytes(std::size_t count);

/// A player's Ed25519 key.
class SigningKey {
public:
    static SigningKey generate();

    /// Throws InputError.
    static SigningKey fromSeed(std::string_view seed);

    /// The secret from which the whole key follows.
    std::string seed() const;

    std::string publicKey() const;

    /// The signature header of a POST.
    std::string sign(std::string_view path, std::string_view body) const;

    bool operator==(const SigningKey&) const = default;

private:
    SigningKey() = default;

    std::array<unsigned char, 64> secret_{};
    std::array<unsigned char, 32> public_{};
};

bool isPublicKey(std::string_view text);

/// False too for a key or signature that is malformed.
bool verify(std::string_view publicKey, std::string_view signature, std::string_view path,
            std::string_view body);

} // namespace orime::protocol
