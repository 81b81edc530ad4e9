#include "sync/server/queues/run_reader.h"

#include <map>
#include <set>

#include "sync/server/queues/failure.h"
#include "sync/server/queues/store_thread.h"

namespace orime::server {
namespace {

constexpr std::size_t kQueuedLookups = 1024;
constexpr std::size_t kLookupsAtOnce = 32;

} // namespace

RunReader::RunReader(const Cluster& database, std::function<Date()> today)
    : today_(std::move(today)),
      queue_(kQueuedLookups),
      thread_(
          storeThread(database, queue_, kLookupsAtOnce,
                      [this](Store& store, Group group, const std::stop_token&) { lookUp(store, group); })) {}

void RunReader::lookUp(Store& store, Group group) const {
    std::set<std::string> hashes;
    for (const auto& item : group) {
        hashes.insert(item.work.hash);
    }
    std::map<std::string, FoundRun> runs;
    try {
        runs = store.runsWithCredentials(hashes, today_());
    } catch (const std::exception&) {
        const Response failure = responseToFailure();
        for (const auto& item : group) {
            item.reply(failure);
        }
        return;
    }
    for (const auto& item : group) {
        const auto found = runs.find(item.work.hash);
        item.work.then(found != runs.end() ? std::optional(found->second) : std::nullopt, item.reply);
    }
}

} // namespace orime::server
