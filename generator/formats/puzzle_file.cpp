#include "generator/formats/puzzle_file.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <fstream>

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <nlohmann/json.hpp>

#include "generator/formats/json_text.h"
#include "generator/formats/safe_name.h"
#include "generator/formats/share_code.h"
#include "generator/modes/registry.h"
#include "generator/puzzle/guide_goal.h"
#include "generator/puzzle/mode_kit.h"
#include "generator/puzzle/solution_kit.h"
#include "geometry/input_error.h"
#include "geometry/notation.h"

namespace orime {
namespace {

using Json = nlohmann::json;

// A file has the lowest version that can hold it, so that as many programs as possible read it.
constexpr int kPlainVersion = 1;
constexpr int kFileVersion = 2;
constexpr std::size_t kMaxNameBytes = 400;

/// Runs the reader, and puts the place in front of any refusal.
template <typename Reader>
auto within(const ErrorText& place, const Reader& read) {
    try {
        return read();
    } catch (const UnknownMode& error) {
        throw UnknownMode(place, error.text());
    } catch (const InputError& error) {
        throw InputError(place, error.text());
    }
}

std::string trimmed(const std::string& text) {
    return boost::trim_copy(text, std::locale::classic());
}

/// The fields under lower-case names. One that is null counts as absent.
Json tidied(Json object) {
    if (!object.is_object()) {
        throw InputError(ErrorText::tr("a puzzle is an object, in { }"));
    }
    Json fields = Json::object();
    for (const auto& [name, value] : object.items()) {
        if (!value.is_null()) {
            fields[boost::to_lower_copy(trimmed(name), std::locale::classic())] = std::move(value);
        }
    }
    return fields;
}

std::optional<std::string> textField(const Json& fields, const std::string& name) {
    const auto field = fields.find(name);
    if (field == fields.end()) {
        return std::nullopt;
    }
    if (!field->is_string()) {
        throw InputError(ErrorText::tr("\"%1\" must be text, in quotes").arg(name));
    }
    return field->get<std::string>();
}

/// A whole number from 1, which may be written as 3, 3.0 or "3".
std::optional<int> countField(const Json& fields, const std::string& name) {
    const auto field = fields.find(name);
    if (field == fields.end()) {
        return std::nullopt;
    }
    const std::string text = field->is_string() ? trimmed(field->get<std::string>()) : field->dump();
    int count = 0;
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), count);
    const std::string_view rest(end, text.data() + text.size());
    if (failure != std::errc() || count < 1 || !(rest.empty() || rest == ".0")) {
        throw InputError(ErrorText::tr("\"%1\" must be a whole number from 1").arg(name));
    }
    return count;
}

void checkVersion(const Json& fields) {
    if (const int version = countField(fields, "version").value_or(kFileVersion); version > kFileVersion) {
        throw InputError(
            ErrorText::tr(
                "made by a newer version of Orime: the file is version %1, and this program reads version %2")
                .arg(version)
                .arg(kFileVersion));
    }
}

std::string readName(const Json& fields) {
    const std::string name = textField(fields, "name").value_or("");
    if (name.size() > kMaxNameBytes) {
        throw InputError(ErrorText::tr("the name is too long: the limit is %1 bytes").arg(kMaxNameBytes));
    }
    return safeName(name);
}

Folds parseSolution(std::string_view text) {
    Folds folds = parseFolds(text);
    if (std::ssize(folds) > kMaxSolutionFolds) {
        throw InputError(
            ErrorText::tr("too many folds: the limit is %1 in a solution").arg(kMaxSolutionFolds));
    }
    return folds;
}

/// `generate --json` gives a code beside the other fields, which then count.
bool isToldByCode(const Json& fields) {
    return fields.contains("code") && !fields.contains("solution") && !fields.contains("target");
}

Puzzle readByMode(const Json& fields) {
    const std::optional<std::string> mode = textField(fields, "mode");
    if (!mode && (fields.contains("file_spec") || fields.contains("vertices_coords"))) {
        throw InputError(ErrorText::tr(
            "this is a FOLD crease pattern, not a puzzle: open its .orime file or its share code"));
    }
    if (!mode) {
        throw missingModeError();
    }
    const ModeKit& kit = kitOf(parseMode(*mode));
    if (kit.traits().surface == Surface::Guide) {
        checkSheet(parseMode(*mode), sheetIn(fields)); // to pass over it would be to play the wrong puzzle
    }
    std::optional<Folds> recorded;
    if (const std::optional<std::string> solution = textField(fields, "solution")) {
        recorded = within("solution", [&] { return parseSolution(*solution); });
    }
    return kit.readFields(fields, recorded);
}

Puzzle readEntry(const Json& fields) {
    checkVersion(fields);
    Puzzle puzzle = isToldByCode(fields) ? parseShareCode(*textField(fields, "code")) : readByMode(fields);
    puzzle.par = countField(fields, "par");
    puzzle.name = readName(fields);
    return puzzle;
}

/// A file's one object. A bare list makes a pack, and so do several objects, as `generate --json` writes
/// them.
Json fieldsOf(std::string_view bytes) {
    if (bytes.size() > kMaxPuzzleFileBytes) {
        throw InputError(
            ErrorText::tr("the file is too large: the limit is %1 MiB").arg(kMaxPuzzleFileBytes >> 20U));
    }
    std::vector<Json> values = parseJsonValues(bytes);
    Json content = values.size() == 1 ? std::move(values.front()) : Json(std::move(values));
    Json fields = content.is_array() ? Json{{"puzzles", std::move(content)}} : tidied(std::move(content));
    checkVersion(fields);
    return fields;
}

/// Stops just past the limit, however long the file is.
std::string readBytes(const std::filesystem::path& path) {
    std::error_code failure;
    const std::filesystem::file_status status = std::filesystem::status(path, failure);
    if (status.type() == std::filesystem::file_type::not_found) {
        throw InputError(ErrorText::tr("there is no such file"));
    }
    if (std::filesystem::is_directory(status)) {
        throw InputError(ErrorText::tr("this is a folder, not a puzzle file"));
    }
    std::ifstream file(path, std::ios::binary);
    std::string bytes;
    std::array<char, 4096> block{};
    while (file && bytes.size() <= kMaxPuzzleFileBytes) {
        bytes.append(block.data(), file.read(block.data(), block.size()).gcount());
    }
    if (!file.is_open() || file.bad()) {
        throw InputError(ErrorText::tr("the file cannot be read: check its permissions"));
    }
    return bytes;
}

std::string placeOf(const std::filesystem::path& path) {
    const std::u8string name = path.u8string();
    return {name.begin(), name.end()};
}

/// A dot may also be a slip in a fold such as W4.5, so an ending counts only if it starts with a letter.
bool looksLikePath(const std::filesystem::path& path) {
    const std::string ending = placeOf(path.extension());
    return path.has_parent_path() || (ending.size() > 1 && std::isalpha(ending[1], std::locale::classic()));
}

/// Folds alone, or after the name of a sheet, as in "frame: SE-5 SW13".
Puzzle readSequence(std::string_view text) {
    Sheet sheet;
    const std::string plain = trimmed(std::string(text));
    for (const Sheet each : kSheets) {
        if (boost::istarts_with(plain, each.name(), std::locale::classic())) {
            sheet = each;
            text = std::string_view(plain).substr(each.name().size());
            text.remove_prefix(std::min(text.find_first_not_of(": "), text.size()));
        }
    }
    const Folds folds = within(ErrorText::tr("not a file, a share code or a fold sequence"),
                               [&] { return parseSolution(text); });
    for (const Mode mode : kModes) {
        if (kitOf(mode).takesBareSequence(folds)) {
            checkSheet(mode, sheet);
            return kitOf(mode).readFields(withSheet(Json::object(), sheet), folds);
        }
    }
    throw InputError(ErrorText::tr("these folds alone tell no puzzle"));
}

std::string dumped(const Json& json, int indent = -1) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

Json entryOf(const Puzzle& puzzle, bool asCode) {
    Json fields =
        asCode ? Json{{"code", shareCodeOf(puzzle)}} : kitOf(puzzle.goal->mode()).fileFields(puzzle);
    if (puzzle.solution && !asCode) {
        fields["solution"] = toString(*puzzle.solution);
    }
    if (puzzle.par) {
        fields["par"] = *puzzle.par;
    }
    if (!puzzle.name.empty()) {
        fields["name"] = puzzle.name;
    }
    return fields;
}

Json fileOfOne(const Puzzle& puzzle, bool asCode) {
    Json fields = entryOf(puzzle, asCode);
    fields["version"] = asCode || !sheetOf(*puzzle.goal).isSquare() ? kFileVersion : kPlainVersion;
    return fields;
}

/// Whether an entry, compact and with its fields sorted, has a code or names a sheet.
bool isPastPlainVersion(std::string_view entry) {
    return entry.starts_with(R"({"code")") || entry.find(R"("sheet":")") != std::string_view::npos;
}

std::string joinedEntries(const std::string& name, const std::vector<std::string_view>& entries,
                          const std::vector<CarriedPuzzle>& carried) {
    constexpr std::size_t kUsualEntryBytes = 64;
    std::string text = R"({"name":)" + dumped(name) + R"(,"puzzles":[)";
    text.reserve(entries.size() * kUsualEntryBytes);
    bool isPlain = true;
    auto entry = entries.begin();
    auto foreign = carried.begin();
    for (std::size_t place = 0; place < entries.size() + carried.size(); ++place) {
        const bool isForeign =
            foreign != carried.end() && (foreign->place <= place || entry == entries.end());
        const std::string_view next = isForeign ? std::string_view((foreign++)->json) : *entry++;
        isPlain = isPlain && !isPastPlainVersion(next);
        if (place > 0) {
            text += ',';
        }
        text += next;
    }
    text += R"(],"version":)" + std::to_string(isPlain ? kPlainVersion : kFileVersion) + "}\n";
    return text;
}

std::string withinLimit(std::string file) {
    if (file.size() > kMaxPuzzleFileBytes) {
        throw InputError(
            ErrorText::tr("the pack is too large: the limit is %1 MiB").arg(kMaxPuzzleFileBytes >> 20U));
    }
    return file;
}

} // namespace

Pack withoutAnswers(Pack pack) {
    std::erase_if(pack.carried, [](const CarriedPuzzle& puzzle) {
        return !isToldByCode(tidied(Json::parse(puzzle.json)));
    });
    pack.hidesAnswers = true;
    return pack;
}

Pack packOf(const Puzzle& puzzle) {
    return {puzzle.name, {puzzle}};
}

bool standsForOnePuzzle(const Pack& pack) {
    return pack.puzzles.size() == 1 && pack.carried.empty() && pack.puzzles.front().name == pack.name;
}

Pack parsePack(std::string_view bytes) {
    const Json fields = fieldsOf(bytes);
    Pack pack{readName(fields), {}};
    const auto puzzles = fields.find("puzzles");
    if (puzzles == fields.end()) {
        pack.puzzles.push_back(readEntry(fields));
        pack.hidesAnswers = isToldByCode(fields);
        return pack;
    }
    if (!puzzles->is_array()) {
        throw InputError(ErrorText::tr("\"%1\" must be a list, in [ ]").arg("puzzles"));
    }
    for (std::size_t place = 0; place < puzzles->size(); ++place) {
        const Json& puzzle = puzzles->at(place);
        try {
            pack.puzzles.push_back(within(ErrorText::tr("puzzle %1").arg(place + 1), [&] {
                const Json entry = tidied(puzzle);
                pack.hidesAnswers = pack.hidesAnswers || isToldByCode(entry);
                return readEntry(entry);
            }));
        } catch (const UnknownMode&) {
            pack.carried.push_back({place, puzzle.dump()});
        }
    }
    return pack;
}

Puzzle parsePuzzle(std::string_view bytes) {
    const Json fields = fieldsOf(bytes);
    if (fields.contains("puzzles")) {
        throw InputError(ErrorText::tr("this is a pack, and one puzzle is wanted"));
    }
    return readEntry(fields);
}

Pack readPack(const std::filesystem::path& path) {
    return within(placeOf(path), [&] { return parsePack(readBytes(path)); });
}

Puzzle openPuzzle(std::string_view argument) {
    const std::filesystem::path path(std::u8string(argument.begin(), argument.end()));
    std::error_code failure;
    const bool exists = std::filesystem::exists(path, failure);
    if (!exists && !boost::iends_with(argument, ".orime", std::locale::classic())) {
        if (const std::optional<Puzzle> shared = findShareCode(argument)) {
            return *shared;
        }
        if (startsLikeShareCode(argument)) {
            return parseShareCode(argument);
        }
    }
    if (exists || looksLikePath(path)) {
        return within(placeOf(path), [&] { return parsePuzzle(readBytes(path)); });
    }
    return readSequence(argument);
}

Json toJson(const Puzzle& puzzle) {
    return fileOfOne(puzzle, false);
}

Json toJson(const Pack& pack) {
    std::vector<std::string> entries;
    entries.reserve(pack.puzzles.size());
    for (const Puzzle& puzzle : pack.puzzles) {
        entries.push_back(fileEntryOf(puzzle, pack.hidesAnswers));
    }
    return Json::parse(joinedEntries(pack.name, {entries.begin(), entries.end()}, pack.carried));
}

std::string puzzleFileOf(const Pack& pack) {
    const Json json =
        standsForOnePuzzle(pack) ? fileOfOne(pack.puzzles.front(), pack.hidesAnswers) : toJson(pack);
    // Laid out for people to read, unless only the compact form fits.
    const std::string text = dumped(json, 2) + '\n';
    return text.size() <= kMaxPuzzleFileBytes ? text : withinLimit(dumped(json) + '\n');
}

std::string fileEntryOf(const Puzzle& puzzle, bool asCode) {
    return dumped(entryOf(puzzle, asCode));
}

std::string puzzleFileOf(const std::string& name, const std::vector<std::string_view>& entries,
                         const std::vector<CarriedPuzzle>& carried) {
    return withinLimit(joinedEntries(name, entries, carried));
}

} // namespace orime
