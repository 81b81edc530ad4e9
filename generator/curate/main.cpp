#include <iostream>
#include <regex>
#include <span>

#include <nlohmann/json.hpp>

#include "generator/curate/chapters.h"
#include "generator/curate/days.h"
#include "generator/shape/shape_goal.h"
#include "geometry/figure/svg.h"
#include "geometry/input_error.h"
#include "geometry/symmetry.h"

namespace orime {
namespace {

constexpr std::string_view kUsage = R"(orime-curate candidates CHAPTER    a pack of the chapter's candidates
orime-curate sheet [PACK...]       a numbered contact sheet, as SVG; with no pack, of JSON lines on standard input
orime-curate pick PACK CHOICE...   a pack of some of them; a choice is NUMBER[/SYMMETRY][=NAME], as in 7/2=House
orime-curate calendar              the calendar, as JSON lines
)";

std::vector<Puzzle> puzzlesIn(std::span<const std::string> packs) {
    std::vector<Puzzle> puzzles;
    for (const std::string& path : packs) {
        std::ranges::copy(readPack(path).puzzles, std::back_inserter(puzzles));
    }
    for (std::string line; packs.empty() && std::getline(std::cin, line);) {
        puzzles.push_back(parsePuzzle(line));
    }
    return puzzles;
}

std::string sheetOf(const std::vector<Puzzle>& puzzles) {
    std::vector<SvgTile> tiles;
    for (const Puzzle& puzzle : puzzles) {
        const Folds& solution = puzzle.solution.value();
        tiles.push_back({{puzzle.goal->figure()},
                         std::to_string(tiles.size() + 1) + " " + puzzle.name + " (" +
                             std::to_string(solution.size()) + ", " +
                             std::to_string(puzzle.goal->difficulty(solution, {})) + ")"});
    }
    return contactSheet(tiles, {.target = "#c8452d", .edge = "#222222"}, 12, 120);
}

Pack pick(const Pack& candidates, std::span<const std::string> choices) {
    const std::regex form(R"((\d{1,4})(?:/([0-7]))?(?:=(.+))?)");
    Pack pack{candidates.name, {}};
    for (const std::string& choice : choices) {
        std::smatch parts;
        const int number = std::regex_match(choice, parts, form) ? std::stoi(parts[1]) : 0;
        if (number < 1 || number > std::ssize(candidates.puzzles)) {
            throw InputError("there is no such choice as " + choice);
        }
        const Puzzle& chosen = candidates.puzzles[number - 1];
        const Folds solution =
            kSymmetries.at(parts[2].matched ? std::stoi(parts[2]) : 0).apply(chosen.solution.value());
        pack.puzzles.push_back({shapeGoalOf(solution), solution, chosen.par, parts[3]});
    }
    return pack;
}

int run(std::string_view command, std::span<const std::string> arguments) {
    if (command == "candidates" && arguments.size() == 1 &&
        std::regex_match(arguments[0], std::regex("[1-9]|10"))) {
        std::cout << toJson(shapeCandidates(std::stoi(arguments[0]))) << '\n';
    } else if (command == "sheet") {
        std::cout << sheetOf(puzzlesIn(arguments)) << '\n';
    } else if (command == "pick" && arguments.size() > 1) {
        std::cout << toJson(pick(readPack(arguments[0]), arguments.subspan(1))).dump(1) << '\n';
    } else if (command == "calendar" && arguments.empty()) {
        for (const Puzzle& day : dealShapeCalendar()) {
            std::cout << toJson(day) << '\n';
        }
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
        return orime::run(argc > 1 ? argv[1] : "",
                          std::vector<std::string>(argv + std::min(argc, 2), argv + argc));
    } catch (const orime::InputError& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
