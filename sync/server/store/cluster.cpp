#include "sync/server/store/cluster.h"

#include <algorithm>

#include <spdlog/spdlog.h>

namespace orime::server {

int Cluster::noteGood(const Node& node) {
    const std::vector<Node> nodes = nodesOf(location_);
    const auto found = std::ranges::find_if(nodes, [&](const Node& named) {
        return named.host == node.host && (named.port.isEmpty() || named.port == node.port);
    });
    // A host that libpq took from the environment is in no list of ours.
    if (found == nodes.end()) {
        return lastGood();
    }
    const int place = static_cast<int>(found - nodes.begin());
    if (lastGood_->exchange(place) != place) {
        spdlog::info("database: now using the node {}, port {}", node.host.toStdString(),
                     node.port.toStdString());
    }
    return place;
}

} // namespace orime::server
