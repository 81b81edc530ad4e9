#pragma once

#include <cstdint>
#include <cstring>

#include "generator/puzzle/random.h"
#include "sync/protocol/crypto.h"

namespace orime::server {

/// Seeded afresh from the system's secure source, so that one result tells nothing of the next.
inline Random secretRandom() {
    std::uint64_t seed = 0;
    std::memcpy(&seed, protocol::randomBytes(sizeof seed).data(), sizeof seed);
    return Random(seed);
}

} // namespace orime::server
