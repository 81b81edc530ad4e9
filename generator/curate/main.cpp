#include <algorithm>
#include <fstream>
#include <iostream>
#include <regex>
#include <span>

#include <nlohmann/json.hpp>

#include "generator/curate/plans.h"
#include "generator/modes/registry.h"
#include "generator/puzzle/mode_kit.h"
#include "geometry/figure/svg.h"
#include "geometry/input_error.h"

namespace orime {
namespace {

constexpr std::string_view kUsage =
    R"(orime-curate candidates MODE CHAPTER   a pack of the chapter's candidates
orime-curate sheet [PACK...]           a numbered contact sheet, as SVG; with no pack, of JSON lines on standard input
orime-curate pick PACK OLD CHOICE...   a pack of some of them; a choice is NUMBER[/SYMMETRY][=NAME], as in 7/2=House.
                                       Each keeps the tip and the hand that it has in the pack OLD, if that exists
orime-curate calendar MODE             the calendar, as JSON lines
)";

Pack candidatesOf(Mode mode, const std::string& chapter) {
    const int number = std::regex_match(chapter, std::regex(R"(\d{1,4})")) ? std::stoi(chapter) : 0;
    const std::optional<Pack> candidates = plansOf(mode).candidates(number);
    if (!candidates) {
        throw InputError("there is no such chapter as " + chapter);
    }
    return *candidates;
}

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

/// The target, after the sheet where that is not always the same square.
std::vector<Figure> figuresOf(const Goal& goal) {
    switch (traitsOf(goal.mode()).surface) {
        case Surface::Grid:
            return {goal.start()->figure(), goal.figure()};
        case Surface::Guide:
            break;
    }
    return {goal.figure()};
}

std::string contactSheetOf(const std::vector<Puzzle>& puzzles) {
    constexpr int kFiguresARow = 12;
    constexpr int kFigureWidth = 120;
    const SvgStyle style{
        .front = "#c8452d",
        .back = "#fdf3dc",
        .target = "#c8452d",
        .dyes = {"#c93548", "#2f6fc4", "#e0a422", "#1e8e68", "#8a50b8", "#e2702a", "#2aa8b8", "#6b625a"},
        .glyph = "#ffffff",
        .edge = "#222222"};
    std::vector<SvgTile> tiles;
    int figuresATile = 1;
    for (const Puzzle& puzzle : puzzles) {
        const Folds& solution = puzzle.solution.value();
        const std::vector<Figure> figures = figuresOf(*puzzle.goal);
        figuresATile = std::max(figuresATile, static_cast<int>(figures.size()));
        tiles.push_back({figures, std::to_string(tiles.size() + 1) + " " + puzzle.name + " (" +
                                      std::to_string(solution.size()) + ", " +
                                      std::to_string(puzzle.goal->difficulty(solution, {})) + ")"});
    }
    return contactSheet(tiles, style, kFiguresARow / figuresATile, kFigureWidth * figuresATile);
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
        Puzzle chosen = candidates.puzzles[number - 1];
        chosen.name = parts[3];
        pack.puzzles.push_back(
            kitOf(chosen.goal->mode()).repeat(chosen, parts[2].matched ? std::stoi(parts[2]) : 0));
    }
    return pack;
}

/// The pack's file, with the fields that were added to its levels in an earlier one. None may be lost.
nlohmann::json withLessonsOf(const std::string& earlier, const Pack& pack) {
    nlohmann::json file = toJson(pack);
    std::ifstream stream(earlier);
    if (!stream) {
        return file;
    }
    const nlohmann::json old = nlohmann::json::parse(stream);
    for (const nlohmann::json& entry : old.at("puzzles")) {
        const auto level = std::ranges::find(pack.puzzles, keyOf(*parsePuzzle(entry.dump()).goal),
                                             [](const Puzzle& puzzle) { return keyOf(*puzzle.goal); });
        for (const char* field : {"tip", "hand"}) {
            if (!entry.contains(field)) {
                continue;
            }
            if (level == pack.puzzles.end()) {
                throw InputError(earlier + ": this level is no longer chosen, so move or delete its " +
                                 field + " first: " + entry.dump());
            }
            file["puzzles"][level - pack.puzzles.begin()][field] = entry[field];
        }
    }
    return file;
}

int run(std::string_view command, std::span<const std::string> arguments) {
    if (command == "candidates" && arguments.size() == 2) {
        std::cout << toJson(candidatesOf(parseMode(arguments[0]), arguments[1])) << '\n';
    } else if (command == "sheet") {
        std::cout << contactSheetOf(puzzlesIn(arguments)) << '\n';
    } else if (command == "pick" && arguments.size() > 2) {
        std::cout << withLessonsOf(arguments[1], pick(readPack(arguments[0]), arguments.subspan(2))).dump(1)
                  << '\n';
    } else if (command == "calendar" && arguments.size() == 1) {
        for (const Puzzle& day : plansOf(parseMode(arguments[0])).dealCalendar()) {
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
