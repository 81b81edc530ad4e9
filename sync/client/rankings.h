#pragma once

#include <functional>
#include <optional>
#include <string>

#include <QDateTime>

#include "sync/client/link.h"
#include "sync/protocol/ranking.h"

namespace orime::client {

struct RankingCopy {
    protocol::Ranking ranking;
    QDateTime fetched;
};

/// Fetches rankings, and keeps the last copy of the most recent few for when the server is out of reach.
class Rankings {
public:
    Rankings(QString folder, Link& link) : folder_(std::move(folder)), link_(link) {}

    /// The path is one that sync/protocol/ranking.h makes.
    std::optional<RankingCopy> lastCopy(const std::string& path) const;

    /// Gives the fresh ranking and no trouble, or else the trouble and any last copy.
    using Done = std::function<void(const std::optional<RankingCopy>&, const QString& trouble)>;
    void fetch(const std::string& path, QObject* context, const Done& done);

private:
    void ask(const std::string& path, bool mayRenew, QObject* context, const Done& done);
    void keep(const std::string& path, const std::string& body) const;
    QString fileOf(const std::string& path) const;

    QString folder_;
    Link& link_;
};

} // namespace orime::client
