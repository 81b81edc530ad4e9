#include "generator/tone/tone_days.h"

#include <array>

#include "generator/calendar.h"
#include "generator/deal.h"
#include "generator/levels.h"

namespace orime {

std::vector<Puzzle> dealToneCalendar() {
    constexpr std::array kParFromMonday{3, 3, 3, 4, 4, 4, 5};
    DealRequest request{Mode::Tone, 0, false, {}};
    for (const Pack& chapter : chaptersOf(Mode::Tone)) {
        for (const Puzzle& level : chapter.puzzles) {
            request.avoid.insert(level.goal->likeness());
        }
    }
    Random random(20261130);
    std::vector<Puzzle> days;
    for (int day = 0; day < kCalendarDays; ++day) {
        request.par = kParFromMonday.at(day % 7);
        request.gentle = day % 7 == 0;
        days.push_back(deal(request, random).value());
        request.avoid.insert(days.back().goal->likeness());
    }
    return days;
}

} // namespace orime
