#pragma once

#include <array>
#include <memory>

#include <QImage>

#include <allheaders.h>

// Leptonica's pictures as values. None is changed once it has been passed on.
namespace orime {

/// Grey with a byte for each pixel, or a *region* with a bit.
class Bitmap {
public:
    /// Takes over what Leptonica has made. Throws std::bad_alloc if that is nothing.
    explicit Bitmap(PIX* made);

    operator PIX*() const { return pix_.get(); }

    int width() const { return pixGetWidth(*this); }
    int height() const { return pixGetHeight(*this); }
    int longerSide() const;
    /// That share of its longer side, and at least one.
    int pixelsIn(double share) const;
    int at(int x, int y) const;

private:
    std::shared_ptr<PIX> pix_;
};

/// Red, green and blue.
using Channels = std::array<Bitmap, 3>;

/// With white behind whatever is transparent.
QImage onWhite(const QImage& picture);

/// The picture must have 32 bits to a pixel.
Channels channelsOf(const QImage& picture);
Bitmap alphaOf(const QImage& picture);

// Of grey bitmaps.
Bitmap scaledTo(const Bitmap& grey, int width, int height);
Bitmap above(const Bitmap& grey, int level);
/// The level that this share of the region's pixels does not exceed.
int levelAtRank(const Bitmap& grey, const Bitmap& region, double share);

// Of regions.
Bitmap operator&(const Bitmap& first, const Bitmap& second);
Bitmap operator|(const Bitmap& first, const Bitmap& second);
Bitmap operator-(const Bitmap& first, const Bitmap& second);
int areaOf(const Bitmap& region);
Bitmap grown(const Bitmap& region, int pixels);
/// It also draws back from the bitmap's edges.
Bitmap shrunk(const Bitmap& region, int pixels);
Bitmap withoutHoles(const Bitmap& region);

} // namespace orime
