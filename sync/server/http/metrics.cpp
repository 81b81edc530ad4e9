#include "sync/server/http/metrics.h"

#include <prometheus/text_serializer.h>

namespace orime::server {

Metrics::Metrics()
    : requests_(prometheus::BuildCounter()
                    .Name("orime_requests_total")
                    .Help("Requests answered, by route and status")
                    .Register(registry_)),
      seconds_(prometheus::BuildHistogram()
                   .Name("orime_request_seconds")
                   .Help("From a request's last byte to its answer")
                   .Register(registry_)) {}

void Metrics::record(std::string_view route, int status, std::chrono::duration<double> took) {
    static const prometheus::Histogram::BucketBoundaries bounds{0.001, 0.005, 0.01, 0.025, 0.05,
                                                                0.1,   0.25,  1,    5};
    requests_.Add({{"route", std::string(route)}, {"status", std::to_string(status)}}).Increment();
    seconds_.Add({{"route", std::string(route)}}, bounds).Observe(took.count());
}

void Metrics::watch(std::string name, std::string help, Reader read) {
    watched_.push_back({std::move(name), std::move(help), std::move(read)});
}

Response Metrics::answer(const Request& request) const {
    if (request.path() != "/metrics") {
        return responseTo({protocol::Code::NotFound, "the metrics are at /metrics"});
    }
    std::vector<prometheus::MetricFamily> families = registry_.Collect();
    for (const Watched& watched : watched_) {
        const std::optional<std::size_t> number = watched.read();
        if (!number) {
            continue;
        }
        using prometheus::MetricType;
        prometheus::ClientMetric metric;
        metric.counter.value = metric.gauge.value = static_cast<double>(*number);
        families.push_back({watched.name,
                            watched.help,
                            watched.name.ends_with("_total") ? MetricType::Counter : MetricType::Gauge,
                            {metric}});
    }
    return {200, prometheus::TextSerializer().Serialize(families), "text/plain; version=0.0.4"};
}

} // namespace orime::server
