#include "app/pictures/trace.h"

#include <algorithm>
#include <utility>

#include <QDir>

#include "app/pictures/libraries.h"
#include "app/pictures/picture_file.h"
#include "app/pictures/pieces.h"
#include "generator/find/tracing.h"
#include "geometry/input_error.h"

namespace orime {
namespace {

constexpr std::size_t kMostPieces = 64;

/// A piece with less than this share of the largest one's area is dust.
constexpr double kDust = 0.002;

InputError emptyPictureError() {
    return InputError(ErrorText::tr("the picture is empty: no shape stands out in it"));
}

std::vector<Ring> mainPiecesOf(const Mask& mask) {
    std::vector<Ring> pieces = piecesOf(mask);
    if (pieces.empty()) {
        throw emptyPictureError();
    }
    pieces.resize(std::min(pieces.size(), kMostPieces));
    const double least = kDust * signedAreaOf(pieces.front());
    std::erase_if(pieces, [least](const Ring& piece) { return signedAreaOf(piece) < least; });
    return pieces;
}

} // namespace

Trace::Trace(const QImage& picture) {
    const std::vector<Mask> layers = pictureModule().layersOf(picture);
    Source source{picture, {layers.back().width, layers.back().height}, mainPiecesOf(layers.back())};
    counts_ = belongingTogether(source.pieces);
    if (layers.size() > 1) {
        source.pieces.push_back(piecesOf(layers.front()).front());
        source.hasFrame = true;
        counts_.push_back(false);
    }
    source.pose = poseOntoSheet(Patch{.rings = source.pieces}.bounds());
    source_ = std::make_shared<const Source>(std::move(source));
    outline_ = outlineOfFigure();
    if (!outline_) {
        throw emptyPictureError();
    }
}

Trace Trace::ofFile(const QString& path) {
    const QImage picture = readPicture(path);
    try {
        return Trace(picture);
    } catch (const InputError& error) {
        throw InputError(QDir::toNativeSeparators(path).toStdString(), error.text());
    }
}

Box Trace::place() const {
    const QSizeF size = source_->size;
    return boundsOf(source_->pose.apply({{0, 0}, {size.width(), -size.height()}}));
}

Ring Trace::piece(std::size_t piece) const {
    return source_->pose.apply(source_->pieces[piece]);
}

std::optional<std::size_t> Trace::pieceNear(Point place, double reach) const {
    std::optional<std::size_t> nearest;
    for (std::size_t index = 0; index < pieceCount(); ++index) {
        const Patch patch{.rings = {piece(index)}};
        if (patch.covers(place)) {
            // The frame lies behind the others, and must not keep a near miss from them.
            return nearest && source_->hasFrame && index + 1 == pieceCount() ? nearest : index;
        }
        if (const double distance = distanceToRing(place, patch.rings.front()); distance <= reach) {
            reach = distance;
            nearest = index;
        }
    }
    return nearest;
}

std::optional<Trace> Trace::toggled(std::size_t piece) const {
    Trace next = *this;
    next.counts_[piece].flip();
    next.outline_ = next.outlineOfFigure();
    return next.outline_ ? std::optional(next) : std::nullopt;
}

std::optional<Outline> Trace::outlineOfFigure() const {
    std::vector<Ring> figure;
    for (std::size_t piece = 0; piece < pieceCount(); ++piece) {
        if (counts_[piece]) {
            figure.push_back(source_->pieces[piece]);
        }
    }
    return figure.empty() ? std::nullopt : smoothedOutlineOf(joined(figure, source_->size), source_->pose);
}

} // namespace orime
