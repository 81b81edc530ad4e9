#include "generator/curate/shape/shape_days.h"

#include <algorithm>
#include <array>
#include <set>
#include <string>

#include "generator/content/calendar.h"
#include "generator/content/deal.h"
#include "generator/content/levels.h"

namespace orime {

std::vector<Puzzle> dealShapeCalendar() {
    constexpr std::array kParFromMonday{3, 3, 3, 4, 4, 4, 5};
    // Good shapes of par 3 are too few for four years, so they alone may come back, after well over a year.
    constexpr int kScarcePar = 3;
    constexpr int kRestDays = 450;

    const std::set<std::string> levels = levelLikenesses(Mode::Shape);
    Random random(20261130);
    std::vector<Puzzle> days;
    std::vector<std::string> likenesses;
    for (int day = 0; day < kCalendarDays; ++day) {
        DealRequest request{Mode::Shape, kParFromMonday.at(day % 7), day % 7 == 0, levels};
        for (int earlier = 0; earlier < day; ++earlier) {
            if (request.par > kScarcePar ||
                std::min(day - earlier, earlier + kCalendarDays - day) <= kRestDays) {
                request.avoid.insert(likenesses[earlier]);
            }
        }
        days.push_back(deal(request, random).value());
        likenesses.push_back(days.back().goal->likeness());
    }
    return days;
}

} // namespace orime
