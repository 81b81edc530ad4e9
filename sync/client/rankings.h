#pragma once

#include <optional>
#include <string>

#include "sync/client/copies.h"
#include "sync/client/link.h"
#include "sync/protocol/ranking.h"

namespace orime::client {

using RankingCopy = Copy<protocol::Ranking>;

/// Fetches rankings, and keeps the last copy of the most recent few for when the server is out of reach.
class Rankings {
public:
    Rankings(QString folder, Link& link) : copies_(std::move(folder)), link_(link) {}

    /// The path is one that sync/protocol/ranking.h makes.
    std::optional<RankingCopy> lastCopy(const std::string& path) const;

    using OnRanking = OnCopy<protocol::Ranking>;
    void fetch(const std::string& path, QObject* context, const OnRanking& done);

private:
    void ask(const std::string& path, bool mayRenew, QObject* context, const OnRanking& done);

    Copies copies_;
    Link& link_;
};

} // namespace orime::client
