#include "app/input/sources.h"

#include <filesystem>
#include <string>
#include <utility>

#include <QCoreApplication>
#include <QFileInfo>
#include <QMimeDatabase>

#include "app/input/card.h"
#include "app/input/plain_text.h"
#include "generator/formats/share_code.h"
#include "geometry/input_error.h"

namespace orime {
namespace {

struct Sources {
    Q_DECLARE_TR_FUNCTIONS(Sources)
};

std::filesystem::path pathOf(std::string_view source) {
    return std::u8string(source.begin(), source.end());
}

bool namesFile(std::string_view source) {
    std::error_code failure;
    return exists(pathOf(source), failure) ||
           QString::fromUtf8(source).endsWith(u".orime", Qt::CaseInsensitive);
}

/// Throws if the file's contents are of a known kind that is not text, or are a drawing.
void refuseOtherKinds(const QString& path) {
    const QFileInfo file(path);
    if (!file.isFile() || file.size() == 0) {
        return;
    }
    const QMimeType type = QMimeDatabase().mimeTypeForFile(file, QMimeDatabase::MatchContent);
    const QString kind = type.preferredSuffix().toUpper();
    if (type.name().startsWith(u"image/")) {
        throw InputError(Sources::tr("%1: this is a picture (%2) in which no QR code of a puzzle can be "
                                     "read; if it shows a share code, type that")
                             .arg(path, kind)
                             .toStdString());
    }
    if (!type.isDefault() && !type.inherits(QStringLiteral("text/plain")) && !kind.isEmpty()) {
        throw InputError(
            Sources::tr("%1: this is a %2 file, not a puzzle file").arg(path, kind).toStdString());
    }
}

template <typename Reader>
auto readOrNameKind(std::string_view path, const Reader& read) {
    try {
        return read();
    } catch (const InputError&) {
        refuseOtherKinds(QString::fromUtf8(path));
        throw;
    }
}

} // namespace

Pack readSourceFile(std::string_view path) {
    if (const std::optional<Puzzle> card = readCard(QString::fromUtf8(path))) {
        return packOf(*card);
    }
    return readOrNameKind(path, [&] { return readPack(pathOf(path)); });
}

SourcePuzzles readSource(std::string_view source) {
    if (namesFile(source)) {
        return {readSourceFile(source)};
    }
    const std::string plain = plainText(source);
    if (FoundCodes found = findShareCodes(plain); !found.puzzles.empty()) {
        const int codes = static_cast<int>(found.puzzles.size());
        return {.pack = {.puzzles = std::move(found.puzzles)}, .codes = codes, .unreadCodes = found.unread};
    }
    // A path that leads nowhere is refused under the name that was typed.
    const bool mayBePath = pathOf(source).has_parent_path() || pathOf(source).has_extension();
    return {packOf(openPuzzle(mayBePath ? source : plain))};
}

Puzzle readOnePuzzle(std::string_view source) {
    if (std::optional<Puzzle> card = readCard(QString::fromUtf8(source))) {
        return *std::move(card);
    }
    return namesFile(source) ? readOrNameKind(source, [&] { return openPuzzle(source); })
                             : readSource(source).pack.puzzles.front();
}

} // namespace orime
