#include <array>
#include <iostream>
#include <span>

#include <nlohmann/json.hpp>

#include "generator/calendar.h"
#include "generator/colour/curate/chapters.h"
#include "generator/deal.h"
#include "geometry/figure/svg.h"
#include "geometry/notation.h"

namespace orime {
namespace {

constexpr std::string_view kUsage = R"(orime-curate-colour calendar            the calendar, as JSON lines
orime-curate-colour contact CHAPTER     a chapter's numbered candidates, as SVG
orime-curate-colour pack CHAPTER N...   the pack of those candidates
)";

void printCalendar() {
    constexpr std::array parFromMonday{3, 3, 4, 4, 5, 5, 6};
    Random random(20261130);
    DealRequest request{.mode = Mode::Colour};
    for (int day = 0; day < kCalendarDays; ++day) {
        request.par = parFromMonday.at(day % 7);
        request.gentle = day % 7 == 0;
        const Puzzle puzzle = deal(request, random).value();
        request.avoid.insert(puzzle.goal->likeness());
        std::cout << toJson(puzzle) << '\n';
    }
}

void printContactSheet(const Pack& candidates) {
    const SvgStyle style{
        .dyes = {"#c93548", "#2f6fc4", "#e0a422", "#1e8e68", "#8a50b8", "#e2702a", "#2aa8b8", "#6b625a"},
        .glyph = "#ffffff",
        .edge = "#222222"};
    std::vector<SvgTile> tiles;
    for (const Puzzle& puzzle : candidates.puzzles) {
        tiles.push_back({{puzzle.goal->start()->figure(), puzzle.goal->figure()},
                         std::to_string(tiles.size() + 1) + ": " + toString(*puzzle.solution) +
                             ", difficulty " +
                             std::to_string(puzzle.goal->difficulty(*puzzle.solution, {}))});
    }
    std::cout << contactSheet(tiles, style, 6, 280) << '\n';
}

void printPack(const Pack& candidates, std::span<const std::string> numbers) {
    Pack pack{candidates.name, {}};
    for (const std::string& number : numbers) {
        pack.puzzles.push_back(candidates.puzzles.at(std::stoi(number) - 1));
    }
    std::cout << toJson(pack).dump(1) << '\n';
}

int run(const std::vector<std::string>& words) {
    if (words == std::vector<std::string>{"calendar"}) {
        printCalendar();
    } else if (words.size() == 2 && words[0] == "contact") {
        printContactSheet(colourCandidates(std::stoi(words[1])));
    } else if (words.size() > 2 && words[0] == "pack") {
        printPack(colourCandidates(std::stoi(words[1])), std::span(words).subspan(2));
    } else {
        std::cerr << kUsage;
        return 2;
    }
    return 0;
}

} // namespace
} // namespace orime

int main(int argc, char** argv) {
    try {
        return orime::run({argv + 1, argv + argc});
    } catch (const std::logic_error&) {
        std::cerr << "there is no such chapter or candidate\n" << orime::kUsage;
        return 2;
    }
}
