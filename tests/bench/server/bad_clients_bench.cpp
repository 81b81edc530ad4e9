// What clients that hang about, or send too much, cost the others.
#include <deque>
#include <thread>

#include "tests/bench/server/load.h"

namespace orime::test {
namespace {

double peakMegabytes(const ServerProcess& server) {
    const std::string status = bytesOf(QString("/proc/%1/status").arg(server.pid()));
    return std::stod(status.substr(status.find("VmHWM:") + 6)) * 1024 / 1e6;
}

void idleAndStalled(benchmark::State& state) {
    // The long deadline keeps the stalled ones there throughout.
    const ServerProcess server = serverFor(state, {"--deadline", "120"});
    const auto rate = [&] {
        return drive({}, std::bind_front(foldingAndUndoing, std::cref(server))).perSecond;
    };
    for ([[maybe_unused]] const auto once : state) {
        state.counters["alone_per_second"] = rate();
        std::deque<Wire> wires;
        while (wires.size() < 2000) {
            wires.emplace_back(server).get("/v1/server");
        }
        while (wires.size() < 2200) {
            wires.emplace_back(server).send("POST /v1/logs HTTP/1.1\r\nContent-Length: 900\r\n\r\n{");
        }
        state.counters["beside_them_per_second"] = rate();
        state.counters["server_MB"] = peakMegabytes(server);
        if (wires.front().get("/v1/server").status != 200 ||
            wires.back().exchange(std::string(899, ' ')).status != 401) {
            state.SkipWithError("they were dropped before the end");
        }
    }
}

/// The sender ignores the refusal, and goes on for as long as the server reads.
void hugeBody(benchmark::State& state) {
    const ServerProcess server = serverFor(state);
    Wire(server).get("/v1/server");
    std::this_thread::sleep_for(std::chrono::seconds(3)); // until the pool of deals is full
    const std::string megabyte(1'000'000, ' ');
    for ([[maybe_unused]] const auto once : state) {
        const double before = peakMegabytes(server);
        int sent = 0;
        for (const auto& [header, piece] :
             {std::pair{"Content-Length: 300000000", megabyte},
              {"Transfer-Encoding: chunked", "f4240\r\n" + megabyte + "\r\n"}}) {
            Wire wire(server);
            wire.send("POST /v1/logs HTTP/1.1\r\n" + std::string(header) + "\r\n\r\n");
            for (int own = 0; own < 300 && wire.sendWhole(piece); ++own) {
                ++sent;
            }
        }
        state.counters["sent_MB"] = sent;
        state.counters["before_MB"] = before;
        state.counters["rise_MB"] = peakMegabytes(server) - before;
    }
}

BENCHMARK(idleAndStalled)->Arg(0)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(hugeBody)->Arg(0)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace orime::test
