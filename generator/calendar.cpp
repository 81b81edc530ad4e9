#include "generator/calendar.h"

#include <algorithm>
#include <array>
#include <cstdio>

#include <boost/algorithm/string/trim.hpp>

#include "generator/mode_kit.h"
#include "generator/puzzle_file.h"
#include "generator/shipped_files.h"
#include "geometry/input_error.h"

namespace orime {
namespace {

constexpr Date kFirstDay = std::chrono::year(2026) / 11 / 30;

std::string_view lineOf(std::string_view text, int index) {
    for (int skipped = 0; skipped < index; ++skipped) {
        text.remove_prefix(text.find('\n') + 1);
    }
    return text.substr(0, text.find('\n'));
}

} // namespace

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
        throw InputError("a date is written YYYY-MM-DD, as in " + toString(kFirstDay));
    }
    const std::chrono::year_month_day day = std::chrono::year(std::stoi(typed.substr(0, 4))) /
                                            std::stoi(typed.substr(5, 2)) / std::stoi(typed.substr(8));
    if (!day.ok()) {
        throw InputError("there is no such date as " + typed);
    }
    return day;
}

Puzzle dailyPuzzle(Date date, Mode mode) {
    const int days = static_cast<int>((date - kFirstDay).count());
    const int index = (days % kCalendarDays + kCalendarDays) % kCalendarDays;
    const int round = (days - index) / kCalendarDays;
    const std::string_view calendar = shippedFiles().at("calendar/" + std::string(nameOf(mode)) + ".jsonl");
    // Round -1 wraps to the highest unsigned number, and so to the last symmetry.
    return kitOf(mode).repeat(parsePuzzle(lineOf(calendar, index)), static_cast<unsigned>(round));
}

} // namespace orime
