#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include <prometheus/counter.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>

#include "sync/server/http/message.h"

namespace orime::server {

/// What Prometheus reads. No label holds anything that a client wrote.
class Metrics {
public:
    /// Gives nothing while the number is not known.
    using Reader = std::function<std::optional<std::size_t>()>;

    Metrics();

    /// From any thread.
    void record(std::string_view route, int status, std::chrono::duration<double> took);

    /// A number that is read when it is asked for. A name that ends in _total is a counter's.
    void watch(std::string name, std::string help, Reader read);

    Response answer(const Request& request) const;

private:
    struct Watched {
        std::string name;
        std::string help;
        Reader read;
    };

    prometheus::Registry registry_;
    prometheus::Family<prometheus::Counter>& requests_;
    prometheus::Family<prometheus::Histogram>& seconds_;
    std::vector<Watched> watched_;
};

} // namespace orime::server
