#include "generator/content/calendar.h"

#include "generator/content/shipped_files.h"
#include "generator/formats/puzzle_file.h"
#include "generator/modes/registry.h"
#include "generator/puzzle/mode_kit.h"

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

Puzzle dailyPuzzle(Date date, Mode mode) {
    const int days = static_cast<int>((date - kFirstDay).count());
    const int index = (days % kCalendarDays + kCalendarDays) % kCalendarDays;
    const int round = (days - index) / kCalendarDays;
    const std::string_view calendar = shippedFiles().at("calendar/" + std::string(nameOf(mode)) + ".jsonl");
    // Round -1 wraps to the highest unsigned number, and so to the last symmetry.
    return kitOf(mode).repeat(parsePuzzle(lineOf(calendar, index)), static_cast<unsigned>(round));
}

} // namespace orime
