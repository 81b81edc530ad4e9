#include "tests/bench/waits/waits.h"

#include <algorithm>
#include <chrono>

#include <QString>

namespace orime::test {
namespace {

constexpr int kRounds = 5;

std::vector<double> millisecondsOf(const Prepare& prepare, bool isLarge) {
    std::vector<double> times;
    for (int round = 0; round < kRounds; ++round) {
        const Action action = prepare(isLarge);
        const auto began = std::chrono::steady_clock::now();
        action();
        times.push_back(
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count());
    }
    std::ranges::sort(times);
    return times;
}

QString shown(double milliseconds) {
    return QString::number(milliseconds, 'f', milliseconds < 10 ? 1 : 0);
}

} // namespace

void Waits::time(const std::string& feature, const std::string& sizes, const Prepare& prepare) {
    rows_.push_back({feature, sizes, millisecondsOf(prepare, false), millisecondsOf(prepare, true)});
}

std::string Waits::table() const {
    std::vector<Row> rows = rows_;
    std::ranges::sort(rows, std::greater(), [](const Row& row) { return row.large[kRounds / 2]; });
    QString text =
        "| feature | small; large | small, ms | large, ms | slowest, ms |\n| --- | --- | --- | --- | --- |\n";
    for (const Row& row : rows) {
        text += QString("| %1 | %2 | %3 | %4 | %5 |\n")
                    .arg(QString::fromStdString(row.feature), QString::fromStdString(row.sizes),
                         shown(row.small[kRounds / 2]), shown(row.large[kRounds / 2]),
                         shown(std::max(row.small.back(), row.large.back())));
    }
    return text.toStdString();
}

} // namespace orime::test
