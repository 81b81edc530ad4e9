#include "app/pictures/module/layers.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include <QLineF>
#include <QPolygon>

#include "app/pictures/module/bitmap.h"
#include "app/pictures/module/ground.h"

namespace orime {
namespace {

/// A smaller picture is enlarged, so that it loses its steps.
constexpr int kLeastSide = 512;
constexpr int kLeastBreadth = 16;
constexpr double kMostBlur = 4;
/// A larger region is halved once it has been decided.
constexpr int kLongestMaskSide = 1024;

/// A picture in a mount, in a frame, on a wall.
constexpr std::size_t kMostFrames = 4;

// As shares of the picture's longer side.
constexpr double kSpeck = 0.006;
constexpr double kCrack = 0.002;
constexpr double kGapInLine = 0.02;
constexpr double kFrameEdge = 0.015;

QImage largeEnough(const QImage& picture) {
    const QSize least = picture.size().scaled(kLeastSide, kLeastSide, Qt::KeepAspectRatio);
    return picture.scaled(picture.size().expandedTo(least).expandedTo({kLeastBreadth, kLeastBreadth}),
                          Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

/// What is not transparent; nothing if that is all but a ragged margin.
std::optional<Bitmap> paintedPartOf(const QImage& picture, const Bitmap& all) {
    constexpr int kFaintest = 40;
    if (!picture.hasAlphaChannel()) {
        return std::nullopt;
    }
    const Bitmap alpha = alphaOf(picture.convertToFormat(QImage::Format_ARGB32_Premultiplied));
    const int strongest = levelAtRank(alpha, above(alpha, 0), 0.99);
    const Bitmap painted = above(alpha, std::min(kFaintest, strongest / 2));
    return areaOf(painted) <= 0.99 * areaOf(all) ? std::optional(painted) : std::nullopt;
}

/// With all that it would enclose if gaps of twice that reach were closed.
Bitmap sealed(const Bitmap& region, int reach) {
    const Bitmap padded(pixAddBorder(region, 2 * reach, 0));
    return Bitmap(pixRemoveBorder(shrunk(withoutHoles(grown(padded, reach)), reach), 2 * reach));
}

Bitmap solidOf(const Bitmap& marks) {
    const int speck = marks.pixelsIn(kSpeck);
    const Bitmap ink(pixSelectBySize(marks, speck, speck, 8, L_SELECT_IF_EITHER, L_SELECT_IF_GT, nullptr));
    // Closing wide gaps blunts the notches too, so it is only for a line that was meant to enclose something.
    const Bitmap tight = sealed(ink, ink.pixelsIn(kCrack));
    const Bitmap loose = sealed(ink, ink.pixelsIn(kGapInLine));
    return areaOf(loose) > 2 * areaOf(tight) ? loose : tight;
}

/// The region must not be empty.
Bitmap largestPieceOf(const Bitmap& region) {
    const Bitmap areas(pixConnCompAreaTransform(region, 8));
    int x = 0;
    int y = 0;
    pixGetMaxValueInRect(areas, nullptr, nullptr, &x, &y);
    const Bitmap seed(pixCreateTemplate(region));
    pixSetPixel(seed, x, y, 1);
    return Bitmap(pixSeedfillBinary(nullptr, seed, region, 8));
}

QPolygon rimOf(const Bitmap& region) {
    const std::shared_ptr<PTA> points(ptaGetBoundaryPixels(region, L_BOUNDARY_FG),
                                      [](PTA* pta) { ptaDestroy(&pta); });
    QPolygon rim(ptaGetCount(points.get()));
    for (int i = 0; i < rim.size(); ++i) {
        ptaGetIPt(points.get(), i, &rim[i].rx(), &rim[i].ry());
    }
    return rim;
}

/// Whether it is a large rectangle with sharp corners, perhaps seen at a slant.
bool looksLikeFrame(const Bitmap& piece) {
    constexpr double kLeastShareOfPicture = 0.15;
    constexpr double kMostBulge = 0.025;
    constexpr double kLeastRatioOfOppositeSides = 0.7;
    if (areaOf(piece) < kLeastShareOfPicture * piece.width() * piece.height()) {
        return false;
    }
    const QPolygon rim = rimOf(piece);
    const auto corner = [&](int x, int y) {
        return std::ranges::max(rim, {}, [=](QPoint pixel) { return x * pixel.x() + y * pixel.y(); });
    };
    const std::array<QLineF, 4> sides{
        QLineF(corner(-1, -1), corner(1, -1)), QLineF(corner(1, -1), corner(1, 1)),
        QLineF(corner(1, 1), corner(-1, 1)), QLineF(corner(-1, 1), corner(-1, -1))};
    const auto areAlike = [](const QLineF& side, const QLineF& opposite) {
        return std::min(side.length(), opposite.length()) >
               kLeastRatioOfOppositeSides * std::max(side.length(), opposite.length());
    };
    const auto liesOnSide = [&](QPointF pixel) {
        return std::ranges::any_of(sides, [pixel](const QLineF& side) {
            const QPointF off = pixel - side.p1();
            return std::abs(off.x() * side.dy() - off.y() * side.dx()) <=
                   kMostBulge * side.length() * side.length();
        });
    };
    return areAlike(sides[0], sides[2]) && areAlike(sides[1], sides[3]) &&
           std::ranges::all_of(rim, liesOnSide);
}

/// Nothing unless the region's largest piece is a frame, with a figure in it that is more than a detail.
std::optional<Bitmap> framedBy(const Bitmap& region, const QImage& picture, double enlargement) {
    constexpr double kLeastShareOfFrame = 0.02;
    if (areaOf(region) == 0) {
        return std::nullopt;
    }
    const Bitmap frame = largestPieceOf(region);
    if (!looksLikeFrame(frame)) {
        return std::nullopt;
    }
    const int edge = frame.pixelsIn(kFrameEdge);
    const Bitmap marks = standingOut(channelsOf(onWhite(picture)), shrunk(frame, edge), enlargement);
    // What keeps close to the edge is the frame's own shadow or blur.
    const Bitmap figure = solidOf(Bitmap(pixSeedfillBinary(nullptr, shrunk(frame, 3 * edge), marks, 8)));
    return areaOf(figure) >= kLeastShareOfFrame * areaOf(frame) ? std::optional(figure) : std::nullopt;
}

Mask maskOf(const Bitmap& region) {
    const Bitmap small =
        region.longerSide() > kLongestMaskSide ? Bitmap(pixReduceRankBinary2(region, 1, nullptr)) : region;
    return Mask::of(small.width(), small.height(), [&](int x, int y) { return small.at(x, y) != 0; });
}

} // namespace

std::vector<Mask> layersOf(const QImage& picture) {
    const QImage large = largeEnough(picture);
    const double enlargement =
        std::clamp(1.0 * kLeastSide / std::max(picture.width(), picture.height()), 1.0, kMostBlur);
    const Bitmap all(pixCreate(large.width(), large.height(), 1));
    pixSetAll(all);
    const std::optional<Bitmap> painted = paintedPartOf(large, all);
    std::optional<Bitmap> layer =
        solidOf(painted ? *painted : standingOut(channelsOf(onWhite(large)), all, enlargement));
    std::vector<Mask> layers;
    while (layer) {
        layers.push_back(maskOf(*layer));
        layer = layers.size() <= kMostFrames ? framedBy(*layer, large, enlargement) : std::nullopt;
    }
    return layers;
}

} // namespace orime
