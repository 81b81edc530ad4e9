#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <stop_token>

#include <QString>

#include "generator/formats/puzzle_file.h"

// Puzzles as files for other programs, for the printer and for other players; see docs/players/studio.md.
namespace orime {

enum class ExportFormat : std::uint8_t { Orime, Pdf, Png, Fold, Svg };
enum class PageSize : std::uint8_t { A4, Letter };

/// What a file holds. With the puzzles alone it shows no fold, whatever its format. Only a PDF can hold the
/// answers alone.
enum class ExportPart : std::uint8_t { Both, Puzzles, Answers };

enum class PrintLayout : std::uint8_t {
    Worksheet, ///< six small targets on a page, with room to write
    CutOuts,   ///< targets at full size, and sheets to cut out
};

struct ExportOptions {
    PageSize pageSize = PageSize::A4;
    ExportPart part = ExportPart::Both;
    std::optional<PrintLayout> layout; ///< the usual one if left out
    std::stop_token stop;

    /// Told how many puzzles of a PDF or PNG are ready, each time that one more is.
    std::function<void(int)> progress;
};

/// An export that was rightly asked for did not finish: it was stopped, or the system refused the write.
class ExportError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

PrintLayout usualLayoutFor(std::size_t puzzles);

/// In lower case, without the dot.
QString endingOf(ExportFormat format);

/// Whether whoever looks at the file of that name sees how its puzzles are folded.
bool showsAnswers(const QString& path, ExportPart part);

/// Why the format cannot hold the pack, if it cannot.
std::optional<QString> whyNotExportable(const Pack& pack, ExportFormat format);

/// Writes the format that the path's ending names. Every puzzle needs a solution. It may take seconds, since
/// a par is proven before it is printed, and may be called on any thread once there is a QGuiApplication.
/// Throws InputError or ExportError, naming the path and the cause. The path then stays as it was.
void exportTo(const QString& path, const Pack& pack, const ExportOptions& options = {});

} // namespace orime
