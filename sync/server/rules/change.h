#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>

#include "sync/server/http/message.h"
#include "sync/server/store/store.h"

namespace orime::server {

/// A ranked move that changes only its run, with its answer.
struct PlainMove {
    MoveRecord record;
    Response answer;
};

/// The part of a request that writes. All that is slow has been done before.
struct Change {
    /// Of the one player whose rows it touches, if any.
    std::string publicKey;

    /// Runs inside a transaction, and gives the answer that holds once that is committed. After a failed
    /// commit it may run again.
    std::function<Response(Store&)> apply;

    /// If that is all it does. Those of a commit are stored together, which spares PostgreSQL a round trip
    /// for each, and `apply` runs only for one that this leaves out.
    std::optional<PlainMove> plain;
};

/// What a request comes to: an answer now, or one after a commit.
using ResponseOrChange = std::variant<Response, Change>;

} // namespace orime::server
