#pragma once

#include <filesystem>
#include <string>

namespace orime::server {

/// Two files in PEM.
struct Certificate {
    std::filesystem::path chain;
    std::filesystem::path key;
};

/// Where a server keeps its own, whether or not they are there.
Certificate certificateIn(const std::filesystem::path& folder);

/// Makes them that folder's own. Throws InputError.
void copyCertificate(const Certificate& certificate, const std::filesystem::path& folder);

/// The self-signed certificate in that folder, made if it is missing. A key that is there is kept, and with
/// it the fingerprint. Throws InputError.
Certificate ownCertificate(const std::filesystem::path& folder);

/// The SHA-256 of the SubjectPublicKeyInfo, in hex. Throws InputError.
std::string fingerprintOf(const Certificate& certificate);

} // namespace orime::server
