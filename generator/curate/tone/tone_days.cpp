#include "generator/curate/tone/tone_days.h"

#include <array>
#include <cstddef>

#include "generator/content/calendar.h"
#include "generator/content/deal.h"
#include "generator/content/levels.h"

namespace orime {

std::vector<Puzzle> dealToneCalendar() {
    constexpr std::array kParFromMonday{3, 3, 3, 4, 4, 4, 5};
    constexpr std::size_t kWeek = kParFromMonday.size();
    DealRequest request{Mode::Tone, 0, false, {}};
    for (const Pack& chapter : chaptersOf(Mode::Tone)) {
        for (const Puzzle& level : chapter.puzzles) {
            request.avoid.insert(level.goal->likeness());
        }
    }
    Random random(20261130);
    std::array<std::vector<Puzzle>, kWeek> byWeekday;
    for (std::size_t day = 0; day < kCalendarDays; ++day) {
        request.par = kParFromMonday.at(day % kWeek);
        request.gentle = day % kWeek == 0;
        const Puzzle& puzzle = byWeekday.at(day % kWeek).emplace_back(deal(request, random).value());
        request.avoid.insert(puzzle.goal->likeness());
    }
    // The best pictures are dealt first, and the last year should be as good as the first.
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
