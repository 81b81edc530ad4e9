#include "app/export/export.h"

#include <array>
#include <cerrno>
#include <memory>
#include <string>

#include <QDir>
#include <QFileInfo>
#include <QGuiApplication>

#include "app/export/booklet.h"
#include "app/export/print_style.h"
#include "app/export/share_card.h"
#include "app/export/text_formats.h"
#include "app/input/causes.h"
#include "app/render/headless.h"
#include "geometry/input_error.h"
#include "sync/files/whole_file.h"

namespace orime {
namespace {

struct Export {
    Q_DECLARE_TR_FUNCTIONS(Export)
};

constexpr std::array kEndings{"orime", "pdf", "png", "fold", "svg"};
constexpr std::chrono::seconds kProofBudget{2};

[[noreturn]] void refuse(const QString& cause) {
    throw InputError(cause.toStdString());
}

[[noreturn]] void fail(const QString& cause) {
    throw ExportError(cause.toStdString());
}

std::optional<ExportFormat> formatOf(const QString& path) {
    const std::string ending = QFileInfo(path).suffix().toLower().toStdString();
    const std::size_t format = std::ranges::find(kEndings, ending) - kEndings.begin();
    return format < kEndings.size() ? std::optional(static_cast<ExportFormat>(format)) : std::nullopt;
}

bool isCreasePattern(std::optional<ExportFormat> format) {
    return format == ExportFormat::Fold || format == ExportFormat::Svg;
}

/// Each puzzle with the shortest solution that is found, and a par only where that is proven.
Pack proven(Pack pack, const ExportOptions& options) {
    int done = 0;
    for (Puzzle& puzzle : pack.puzzles) {
        const SearchResult found = solve(puzzle, {.budget = kProofBudget, .stop = options.stop});
        if (options.stop.stop_requested()) {
            fail(Export::tr("it was stopped"));
        }
        puzzle.solution = found.folds.value();
        puzzle.par = found.proven ? std::optional(static_cast<int>(found.folds->size())) : std::nullopt;
        if (options.progress) {
            options.progress(++done);
        }
    }
    return pack;
}

QByteArray bytesOf(const Pack& pack, ExportFormat format, const ExportOptions& options) {
    if (format == ExportFormat::Orime) {
        return QByteArray::fromStdString(
            puzzleFileOf(options.part == ExportPart::Puzzles ? withoutAnswers(pack) : pack));
    }
    if (isCreasePattern(format)) {
        const Puzzle& puzzle = pack.puzzles.front();
        const CreasePattern pattern =
            creasePatternOf(Paper(sheetOf(*puzzle.goal), puzzle.solution.value()), cutOf(puzzle));
        return QByteArray::fromStdString(format == ExportFormat::Fold ? foldFileOf(pattern, puzzle.name)
                                                                      : creaseSvgOf(pattern));
    }
    const auto application = applicationIfMissing();
    const Pack printed = proven(pack, options);
    return format == ExportFormat::Pdf ? bookletOf(printed, options) : shareCardOf(printed.puzzles.front());
}

void write(const QString& path, const Pack& pack, const ExportOptions& options) {
    const std::optional<ExportFormat> format = formatOf(path);
    if (!format) {
        refuse(Export::tr("the name must end in .fold, .svg, .pdf, .png or .orime"));
    }
    if (options.part == ExportPart::Answers && format != ExportFormat::Pdf) {
        refuse(Export::tr("only a PDF has parts that hold the answers alone"));
    }
    if (options.part == ExportPart::Puzzles && isCreasePattern(format)) {
        refuse(Export::tr("a crease pattern always shows the answer; try .pdf, .png or .orime"));
    }
    if (const std::optional<QString> cause = whyNotExportable(pack, *format)) {
        refuse(*cause);
    }
    if (const QFileInfo present(path); present.exists() && !present.isFile()) {
        refuse(Export::tr("a folder or a device has that name"));
    }
    // So that the commonest bad path is told before the slow part.
    if (!QFileInfo(path).dir().exists()) {
        refuse(qt_error_string(ENOENT));
    }
    const QByteArray bytes = bytesOf(pack, *format, options);
    if (options.stop.stop_requested()) {
        fail(Export::tr("it was stopped"));
    }
    if (const auto fault = writeWholeFile(path, bytes, Readers::Anyone)) {
        fail(*fault);
    }
}

} // namespace

PrintLayout usualLayoutFor(std::size_t puzzles) {
    return puzzles > 1 ? PrintLayout::Worksheet : PrintLayout::CutOuts;
}

QString endingOf(ExportFormat format) {
    return QString::fromLatin1(kEndings.at(static_cast<std::size_t>(format)));
}

bool showsAnswers(const QString& path, ExportPart part) {
    const std::optional<ExportFormat> format = formatOf(path);
    return format && format != ExportFormat::Png && part != ExportPart::Puzzles;
}

std::optional<QString> whyNotExportable(const Pack& pack, ExportFormat format) {
    if (format == ExportFormat::Orime) {
        return std::nullopt;
    }
    if (pack.puzzles.empty()) {
        return Export::tr("the pack has no puzzles");
    }
    if (format != ExportFormat::Pdf && pack.puzzles.size() > 1) {
        return Export::tr("this format holds one puzzle; a pack can be saved as .pdf or .orime");
    }
    if (isCreasePattern(format) && !foldsInRealPaper(pack.puzzles.front())) {
        return Export::tr("only a %1 puzzle has a crease pattern; try .pdf, .png or .orime")
            .arg(Captions::realPaperModes());
    }
    return std::nullopt;
}

void exportTo(const QString& path, const Pack& pack, const ExportOptions& options) {
    const auto withPath = [&path](const std::exception& error) {
        return Export::tr("cannot write %1: %2").arg(QDir::toNativeSeparators(path), causeOf(error));
    };
    try {
        write(path, pack, options);
    } catch (const InputError& error) {
        refuse(withPath(error));
    } catch (const ExportError& error) {
        fail(withPath(error));
    }
}

} // namespace orime
