#include "generator/curate/unrepeated_days.h"

#include <cstddef>

#include "generator/content/calendar.h"
#include "generator/content/deal.h"
#include "generator/content/levels.h"

namespace orime {

std::vector<Puzzle> dealUnrepeatedDays(Mode mode, const std::array<int, 7>& parFromMonday) {
    constexpr std::size_t kWeek = 7;
    DealRequest request{.mode = mode, .avoid = levelLikenesses(mode)};
    Random random(20261130);
    std::array<std::vector<Puzzle>, kWeek> byWeekday;
    for (std::size_t day = 0; day < kCalendarDays; ++day) {
        request.par = parFromMonday.at(day % kWeek);
        request.gentle = day % kWeek == 0;
        const Puzzle& puzzle = byWeekday.at(day % kWeek).emplace_back(deal(request, random).value());
        request.avoid.insert(puzzle.goal->likeness());
    }
    // The best targets are dealt first, and the last year should be as good as the first.
    for (std::vector<Puzzle>& weekday : byWeekday) {
        random.shuffle(weekday);
    }
    std::vector<Puzzle> days;
    for (std::size_t day = 0; day < kCalendarDays; ++day) {
        days.push_back(byWeekday.at(day % kWeek).at(day / kWeek));
    }
    return days;
}

} // namespace orime
