#include "generator/puzzle/date.h"

#include <algorithm>
#include <array>
#include <cstdio>

#include <boost/algorithm/string/trim.hpp>

#include "geometry/input_error.h"

namespace orime {

std::string toString(Date date) {
    const std::chrono::year_month_day day(date);
    std::array<char, 24> text{};
    std::snprintf(text.data(), text.size(), "%04d-%02u-%02u", static_cast<int>(day.year()),
                  static_cast<unsigned>(day.month()), static_cast<unsigned>(day.day()));
    return text.data();
}

Date parseDate(std::string_view text) {
    const std::string typed = boost::trim_copy(std::string(text), std::locale::classic());
    const auto fits = [](char character, char pattern) {
        return pattern == '-' ? character == '-' : character >= '0' && character <= '9';
    };
    if (!std::ranges::equal(typed, std::string_view("YYYY-MM-DD"), fits)) {
        throw InputError("a date is written YYYY-MM-DD, as in 2026-11-30");
    }
    const std::chrono::year_month_day day = std::chrono::year(std::stoi(typed.substr(0, 4))) /
                                            std::stoi(typed.substr(5, 2)) / std::stoi(typed.substr(8));
    if (!day.ok()) {
        throw InputError("there is no such date as " + typed);
    }
    return day;
}

} // namespace orime
