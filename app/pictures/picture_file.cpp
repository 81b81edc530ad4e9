#include "app/pictures/picture_file.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <utility>

#include <QBuffer>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QImageReader>
#include <QRegularExpression>
#include <QtEndian>

#include "app/pictures/libraries.h"
#include "geometry/input_error.h"

namespace orime {
namespace {

/// Its usual ending, which is also Qt's name for it; empty if it is none that is read. Qt is never left to
/// guess, since it might pick a plugin that opens other files.
QByteArray formatOf(QFile& file) {
    // A drawing program may put a long comment first.
    constexpr qint64 kLongestPreamble = 1 << 16;
    static const std::array<std::pair<const char*, QRegularExpression>, 6> beginnings{{
        {"png", QRegularExpression(R"(^\x89PNG)")},
        {"jpg", QRegularExpression(R"(^\xff\xd8\xff)")},
        {"webp", QRegularExpression(R"((?s)^RIFF....WEBP)")},
        {"gif", QRegularExpression(R"(^GIF8[79]a)")},
        {"bmp", QRegularExpression(R"((?s)^BM....\0{4})")},
        {"svg", QRegularExpression(R"((?s)^(\xef\xbb\xbf)?\s*(<[?!].*)?<(\w+:)?svg\b)")},
    }};
    const QString head = QString::fromLatin1(file.peek(kLongestPreamble));
    for (const auto& [format, beginning] : beginnings) {
        if (head.contains(beginning)) {
            return format;
        }
    }
    return {};
}

/// Throws if there are too many pixels.
QSize readSizeOf(QSize size) {
    // A camera of "50 megapixels" has a few more.
    if (qRound64(1e-6 * size.width() * size.height()) > kMaxMegapixels) {
        throw InputError(
            ErrorText::tr("the picture is too large: %1 × %2 pixels, and the most is %3 megapixels")
                .arg(size.width())
                .arg(size.height())
                .arg(kMaxMegapixels));
    }
    return size.boundedTo(size.scaled(kReadSide, kReadSide, Qt::KeepAspectRatio)).expandedTo({1, 1});
}

QImage readWithQt(QBuffer& file, const QByteArray& format, bool isScaled = true) {
    constexpr int kMostBytesInPixel = 8;
    QImageReader::setAllocationLimit(kMostBytesInPixel * kMaxMegapixels);
    QImageReader reader(&file, format);
    reader.setAutoDetectImageFormat(false);
    reader.setAutoTransform(true);
    if (const QSize size = readSizeOf(reader.size()); isScaled && size != reader.size()) {
        reader.setScaledSize(size);
    }
    return reader.read();
}

/// Qt would fill up a file that is cut short with grey. Only such a file is read as far as the mark added
/// here.
QImage readJpeg(QByteArray bytes) {
    const qsizetype length = bytes.size();
    bytes.append("\xff\xd9");
    QBuffer file(&bytes);
    const QImage picture = readWithQt(file, "jpg");
    return file.pos() <= length ? picture : QImage();
}

/// Cuts the transparent colour out of a PNG of 16-bit RGB, which Qt would garble.
std::optional<QRgba64> takeTransparentColour(QByteArray& png) {
    // A chunk is its length, its type, its data and a check.
    constexpr qsizetype kDepthAndColourType = 24;
    const QByteArray start("\0\0\0\6tRNS", 8);
    const qsizetype chunk = png.mid(kDepthAndColourType, 2) == "\x10\x02" ? png.indexOf(start) : -1;
    if (chunk < 0 || chunk + 18 > png.indexOf("IDAT", chunk)) {
        return std::nullopt;
    }
    std::array<quint16, 3> levels{};
    qFromBigEndian<quint16>(png.constData() + chunk + start.size(), levels.size(), levels.data());
    png.remove(chunk, 18);
    return qRgba64(levels[0], levels[1], levels[2], UINT16_MAX);
}

QImage readPng(QByteArray bytes) {
    const std::optional<QRgba64> transparent = takeTransparentColour(bytes);
    QBuffer file(&bytes);
    QImage picture = readWithQt(file, "png", !transparent);
    if (transparent && picture.reinterpretAsFormat(QImage::Format_RGBA64_Premultiplied)) {
        auto* const pixels = reinterpret_cast<quint64*>(picture.bits());
        std::replace(pixels, pixels + picture.sizeInBytes() / 8, quint64{*transparent}, quint64{0});
    }
    return picture;
}

/// Null if it is damaged.
QImage decoded(QByteArray bytes, const QByteArray& format) {
    if (format == "svg") {
        if (pictureModule().drawSvg == nullptr) {
            throw InputError(ErrorText::tr("this build of Orime reads no SVG; save it as a PNG"));
        }
        return pictureModule().drawSvg(bytes, kReadSide);
    }
    if (format == "webp") {
        return pictureModule().readWebp(bytes, readSizeOf(pictureModule().sizeOfWebp(bytes)));
    }
    if (format == "jpg") {
        return readJpeg(std::move(bytes));
    }
    if (format == "png") {
        return readPng(std::move(bytes));
    }
    QBuffer file(&bytes);
    return readWithQt(file, format);
}

QImage readUnnamed(const QString& path) {
    QFile file(path);
    if (QFileInfo::exists(path) && !QFileInfo(path).isFile()) {
        throw InputError(ErrorText::tr("this is a folder or a device, not a picture"));
    }
    if (!file.open(QIODevice::ReadOnly)) {
        throw InputError(file.errorString().toStdString());
    }
    if (file.size() == 0) {
        throw InputError(ErrorText::tr("the picture is empty"));
    }
    const QByteArray format = formatOf(file);
    if (format.isEmpty()) {
        throw InputError(ErrorText::tr("this is no SVG, PNG or JPEG picture, nor a WebP, GIF or BMP"));
    }
    if (const qint64 most = format == "svg" ? kMaxSvgMebibytes : kMaxPictureMebibytes;
        file.size() > most << 20) {
        throw InputError(ErrorText::tr("the file is too large; the most is %1 MiB").arg(most));
    }
    const QImage picture = decoded(file.readAll(), format);
    if (picture.isNull()) {
        throw InputError(
            ErrorText::tr("this is a picture (%1), but it is damaged").arg(format.toUpper().toStdString()));
    }
    return takePicture(picture);
}

} // namespace

bool isPictureFile(const QString& path) {
    // A pipe would be used up by looking.
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && !formatOf(file).isEmpty();
}

QImage readPicture(const QString& path) {
    try {
        return readUnnamed(path);
    } catch (const InputError& error) {
        throw InputError(QDir::toNativeSeparators(path).toStdString(), error.text());
    }
}

QImage takePicture(const QImage& picture) {
    if (picture.isNull()) {
        throw InputError(ErrorText::tr("the picture is empty"));
    }
    QImage taken =
        picture.scaled(readSizeOf(picture.size()), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    taken.convertTo(taken.hasAlphaChannel() ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    taken.setDevicePixelRatio(1);
    return taken;
}

} // namespace orime
