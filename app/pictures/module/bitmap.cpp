#include "app/pictures/module/bitmap.h"

#include <algorithm>
#include <new>

#include <QPainter>

namespace orime {
namespace {

template <int (*PartOf)(QRgb)>
Bitmap channelOf(const QImage& picture) {
    Bitmap channel(pixCreate(picture.width(), picture.height(), 8));
    const int width = picture.width();
    for (int y = 0; y < picture.height(); ++y) {
        const auto* const from = reinterpret_cast<const QRgb*>(picture.constScanLine(y));
        l_uint32* const to = pixGetData(channel) + static_cast<std::ptrdiff_t>(y) * pixGetWpl(channel);
        for (int x = 0; x < width; ++x) {
            SET_DATA_BYTE(to, x, static_cast<l_uint8>(PartOf(from[x])));
        }
    }
    return channel;
}

} // namespace

Bitmap::Bitmap(PIX* made) : pix_(made, [](PIX* pix) { pixDestroy(&pix); }) {
    if (made == nullptr) {
        throw std::bad_alloc();
    }
}

int Bitmap::longerSide() const {
    return std::max(width(), height());
}

int Bitmap::pixelsIn(double share) const {
    return std::max(1, qRound(share * longerSide()));
}

int Bitmap::at(int x, int y) const {
    l_uint32 value = 0;
    pixGetPixel(*this, x, y, &value);
    return static_cast<int>(value);
}

QImage onWhite(const QImage& picture) {
    if (!picture.hasAlphaChannel()) {
        return picture.convertToFormat(QImage::Format_RGB32);
    }
    QImage flat(picture.size(), QImage::Format_RGB32);
    flat.fill(Qt::white);
    QPainter(&flat).drawImage(flat.rect(), picture);
    return flat;
}

Channels channelsOf(const QImage& picture) {
    return {channelOf<qRed>(picture), channelOf<qGreen>(picture), channelOf<qBlue>(picture)};
}

Bitmap alphaOf(const QImage& picture) {
    return channelOf<qAlpha>(picture);
}

Bitmap scaledTo(const Bitmap& grey, int width, int height) {
    const float across = static_cast<float>(width) / static_cast<float>(grey.width());
    const float down = static_cast<float>(height) / static_cast<float>(grey.height());
    // With no sharpening. Rounding may leave it a pixel out.
    const Bitmap scaled(pixScaleGeneral(grey, across, down, 0, 0));
    return Bitmap(pixResizeToMatch(scaled, nullptr, width, height));
}

Bitmap above(const Bitmap& grey, int level) {
    return Bitmap(pixInvert(nullptr, Bitmap(pixThresholdToBinary(grey, std::min(level, 255) + 1))));
}

int levelAtRank(const Bitmap& grey, const Bitmap& region, double share) {
    float level = 0;
    if (areaOf(region) > 0) {
        pixGetRankValueMasked(grey, region, 0, 0, 1, static_cast<float>(share), &level, nullptr);
    }
    return static_cast<int>(level);
}

Bitmap operator&(const Bitmap& first, const Bitmap& second) {
    return Bitmap(pixAnd(nullptr, first, second));
}

Bitmap operator|(const Bitmap& first, const Bitmap& second) {
    return Bitmap(pixOr(nullptr, first, second));
}

Bitmap operator-(const Bitmap& first, const Bitmap& second) {
    return Bitmap(pixSubtract(nullptr, first, second));
}

int areaOf(const Bitmap& region) {
    int area = 0;
    pixCountPixels(region, &area, nullptr);
    return area;
}

Bitmap grown(const Bitmap& region, int pixels) {
    return Bitmap(pixDilateBrick(nullptr, region, 2 * pixels + 1, 2 * pixels + 1));
}

Bitmap shrunk(const Bitmap& region, int pixels) {
    return Bitmap(pixErodeBrick(nullptr, region, 2 * pixels + 1, 2 * pixels + 1));
}

Bitmap withoutHoles(const Bitmap& region) {
    return Bitmap(pixFillClosedBorders(region, 4));
}

} // namespace orime
