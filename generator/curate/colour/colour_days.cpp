#include "generator/curate/colour/colour_days.h"

#include <array>

#include "generator/content/calendar.h"
#include "generator/content/deal.h"

namespace orime {

std::vector<Puzzle> dealColourCalendar() {
    constexpr std::array kParFromMonday{3, 3, 4, 4, 5, 5, 6};
    Random random(20261130);
    DealRequest request{.mode = Mode::Colour};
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
