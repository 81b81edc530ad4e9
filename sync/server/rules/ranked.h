#pragma once

#include <stop_token>

#include "sync/protocol/requests.h"
#include "sync/server/rules/change.h"
#include "sync/server/rules/deal_pool.h"

namespace orime::server {

/// The run as its player may know it.
protocol::RunState stateOf(const Run& run);

/// Applies one ranked move to the run as it was read, or answers 409. Replaying, searching and dealing all
/// come before the transaction, which checks the revision again. Throws Problem for an illegal move.
ResponseOrChange playRanked(Store& store, DealPool& pool, const Player& player, Run run,
                            const protocol::RunRequest& request, Date today, const std::stop_token& stop);

} // namespace orime::server
