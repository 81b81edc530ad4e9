#include "app/render/picture_outline.h"

#include <algorithm>
#include <optional>
#include <vector>

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QImage>
#include <QImageReader>

#include "generator/find/tracing.h"
#include "geometry/input_error.h"

namespace orime {
namespace {

struct PictureOutline {
    Q_DECLARE_TR_FUNCTIONS(PictureOutline)
};

/// Every picture is traced at this size, so a small one loses its steps, and a large one takes no longer.
constexpr QSize kTracedSize{768, 768};
constexpr int kHalfTone = 128;

[[noreturn]] void refusePicture(const QString& cause) {
    throw InputError(cause.toStdString());
}

QSize tracedSizeOf(QSize size) {
    return size.scaled(kTracedSize, Qt::KeepAspectRatio).expandedTo({1, 1});
}

QImage readImage(const QString& path) {
    QFile file(path);
    if (QFileInfo::exists(path) && !QFileInfo(path).isFile()) {
        refusePicture(PictureOutline::tr("this is a folder or a device, not a picture"));
    }
    if (!file.open(QIODevice::ReadOnly)) {
        refusePicture(file.errorString());
    }
    if (file.size() == 0) {
        return {};
    }
    QImageReader reader(&file);
    reader.setAutoTransform(true);
    // Qt takes a file that begins with a long comment for no SVG, unless it is told.
    const bool isSvg = reader.format() == "svg" || path.endsWith(u".svg", Qt::CaseInsensitive);
    if (const qint64 most = isSvg ? kMaxSvgMebibytes : kMaxPictureMebibytes; file.size() > most << 20) {
        refusePicture(PictureOutline::tr("the file is too large; the most is %1 MiB").arg(most));
    }
    if (isSvg && !QImageReader::supportedImageFormats().contains("svg")) {
        refusePicture(PictureOutline::tr("this build of Orime reads no SVG; save it as a PNG"));
    }
    const QSize size = reader.size();
    if (isSvg) {
        reader.setScaledSize(tracedSizeOf(size));
    } else if (std::max(size.width(), size.height()) > kMaxPictureSide) {
        refusePicture(PictureOutline::tr("the picture is too large: %1 × %2 pixels, and the most is %3 × %3")
                          .arg(size.width())
                          .arg(size.height())
                          .arg(kMaxPictureSide));
    }
    const QImage image = reader.read();
    if (image.isNull()) {
        refusePicture(PictureOutline::tr("this is no SVG, PNG or JPEG picture, or it is damaged"));
    }
    return image.convertToFormat(QImage::Format_ARGB32_Premultiplied)
        .scaled(tracedSizeOf(image.size()), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

/// The ground is light, unless the picture's border is dark nearly all round.
void markWhatStandsOut(Mask& mask, const std::vector<QRgb>& colours) {
    constexpr int kLeastContrast = 24;
    constexpr int kPercentOfDarkBorder = 90;
    std::vector<int> greys(colours.size());
    std::ranges::transform(colours, greys.begin(),
                           [](QRgb colour) { return qGray(colour) + 255 - qAlpha(colour); });
    const auto [darkest, lightest] = std::ranges::minmax(greys);
    if (lightest - darkest < kLeastContrast) {
        return;
    }
    const int middle = (darkest + lightest) / 2;
    std::transform(greys.begin(), greys.end(), mask.pixels.begin(),
                   [middle](int grey) { return grey < middle; });
    int darkBorder = 0;
    for (int x = 0; x < mask.width; ++x) {
        darkBorder += static_cast<int>(mask.has(x, 0)) + static_cast<int>(mask.has(x, mask.height - 1));
    }
    for (int y = 0; y < mask.height; ++y) {
        darkBorder += static_cast<int>(mask.has(0, y)) + static_cast<int>(mask.has(mask.width - 1, y));
    }
    if (100 * darkBorder >= kPercentOfDarkBorder * 2 * (mask.width + mask.height)) {
        mask.pixels.flip();
    }
}

Mask maskOf(const QImage& image) {
    std::vector<QRgb> colours;
    for (int y = 0; y < image.height(); ++y) {
        const auto* const row = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        colours.insert(colours.end(), row, row + image.width());
    }
    Mask mask{image.width(), image.height(), std::vector<bool>(colours.size())};
    // A few clear pixels are only a ragged margin.
    constexpr int kPercentClear = 1;
    const auto isOpaque = [](QRgb colour) { return qAlpha(colour) >= kHalfTone; };
    if (100 * std::ranges::count_if(colours, isOpaque) <= (100 - kPercentClear) * std::ssize(colours)) {
        std::transform(colours.begin(), colours.end(), mask.pixels.begin(), isOpaque);
    } else {
        markWhatStandsOut(mask, colours);
    }
    return mask;
}

} // namespace

Outline readPictureOutline(const QString& path) {
    try {
        const std::optional<Outline> outline = tracedOutlineOf(maskOf(readImage(path)));
        if (!outline) {
            refusePicture(PictureOutline::tr("the picture is empty: no shape stands out in it"));
        }
        return *outline;
    } catch (const InputError& error) {
        refusePicture(QDir::toNativeSeparators(path) + QStringLiteral(": ") +
                      QString::fromUtf8(error.what()));
    }
}

} // namespace orime
