#include "sync/protocol/crypto.h"

#include <stdexcept>

#include <sodium.h>

#include "geometry/input_error.h"

namespace orime::protocol {
namespace {

constexpr int kVariant = sodium_base64_VARIANT_ORIGINAL;

void startSodium() {
    static const bool started = sodium_init() >= 0;
    if (!started) {
        throw std::runtime_error("libsodium cannot start");
    }
}

const unsigned char* bytesOf(std::string_view text) {
    return reinterpret_cast<const unsigned char*>(text.data());
}

unsigned char* writable(std::string& text) {
    return reinterpret_cast<unsigned char*>(text.data());
}

std::string signedMessage(std::string_view path, std::string_view body) {
    return std::string(path).append("\n").append(body);
}

std::optional<std::string> decodeExactly(std::string_view text, std::size_t size) {
    std::optional<std::string> bytes = fromBase64(text);
    return bytes && bytes->size() == size ? bytes : std::nullopt;
}

} // namespace

std::string toBase64(std::string_view bytes) {
    std::string text(sodium_base64_encoded_len(bytes.size(), kVariant), '\0');
    sodium_bin2base64(text.data(), text.size(), bytesOf(bytes), bytes.size(), kVariant);
    text.pop_back();
    return text;
}

std::optional<std::string> fromBase64(std::string_view text) {
    std::string bytes(text.size(), '\0');
    std::size_t size = 0;
    if (!text.empty() && sodium_base642bin(writable(bytes), bytes.size(), text.data(), text.size(), nullptr,
                                           &size, nullptr, kVariant) != 0) {
        return std::nullopt;
    }
    bytes.resize(size);
    return bytes;
}

std::string toHex(std::string_view bytes) {
    std::string text(2 * bytes.size() + 1, '\0');
    sodium_bin2hex(text.data(), text.size(), bytesOf(bytes), bytes.size());
    text.pop_back();
    return text;
}

std::string sha256(std::string_view bytes) {
    startSodium();
    std::string hash(crypto_hash_sha256_BYTES, '\0');
    crypto_hash_sha256(writable(hash), bytesOf(bytes), bytes.size());
    return hash;
}

std::string randomBytes(std::size_t count) {
    startSodium();
    std::string bytes(count, '\0');
    randombytes_buf(bytes.data(), count);
    return bytes;
}

SigningKey SigningKey::generate() {
    return fromSeed(toBase64(randomBytes(crypto_sign_SEEDBYTES)));
}

SigningKey SigningKey::fromSeed(std::string_view seed) {
    static_assert(sizeof(secret_) == crypto_sign_SECRETKEYBYTES);
    static_assert(sizeof(public_) == crypto_sign_PUBLICKEYBYTES);
    const std::optional<std::string> bytes = decodeExactly(seed, crypto_sign_SEEDBYTES);
    if (!bytes) {
        throw InputError("a key's seed is 32 bytes in base64");
    }
    startSodium();
    SigningKey key;
    crypto_sign_seed_keypair(key.public_.data(), key.secret_.data(), bytesOf(*bytes));
    return key;
}

std::string SigningKey::seed() const {
    std::string bytes(crypto_sign_SEEDBYTES, '\0');
    crypto_sign_ed25519_sk_to_seed(writable(bytes), secret_.data());
    return toBase64(bytes);
}

std::string SigningKey::publicKey() const {
    return toBase64(std::string(public_.begin(), public_.end()));
}

std::string SigningKey::sign(std::string_view path, std::string_view body) const {
    const std::string message = signedMessage(path, body);
    std::string signature(crypto_sign_BYTES, '\0');
    crypto_sign_detached(writable(signature), nullptr, bytesOf(message), message.size(), secret_.data());
    return toBase64(signature);
}

bool isPublicKey(std::string_view text) {
    return decodeExactly(text, crypto_sign_PUBLICKEYBYTES).has_value();
}

bool verify(std::string_view publicKey, std::string_view signature, std::string_view path,
            std::string_view body) {
    startSodium();
    const std::optional<std::string> key = decodeExactly(publicKey, crypto_sign_PUBLICKEYBYTES);
    const std::optional<std::string> proof = decodeExactly(signature, crypto_sign_BYTES);
    const std::string message = signedMessage(path, body);
    return key && proof &&
           crypto_sign_verify_detached(bytesOf(*proof), bytesOf(message), message.size(), bytesOf(*key)) == 0;
}

} // namespace orime::protocol
