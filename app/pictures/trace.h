#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

#include <QImage>

#include "generator/find/outline.h"
#include "generator/find/ring_tools.h"

namespace orime {

/// A picture laid on the guide, the pieces that stand out in it, and the outline of those that count to its
/// figure. All its pieces fit the sheet together, so the picture keeps its place. Each change gives a new
/// one.
class Trace {
public:
    /// Of what readPicture() or takePicture() gave. Throws InputError if no shape stands out.
    explicit Trace(const QImage& picture);

    /// Throws InputError, which names the file.
    static Trace ofFile(const QString& path);

    const QImage& picture() const { return source_->picture; }
    /// Where the picture lies.
    Box place() const;
    const Outline& outline() const { return *outline_; }

    /// A frame or a sheet of paper is a piece too, and comes after what lies on it.
    std::size_t pieceCount() const { return counts_.size(); }
    Ring piece(std::size_t piece) const;
    bool counts(std::size_t piece) const { return counts_[piece]; }

    /// The piece at that place, or else the nearest within that reach.
    std::optional<std::size_t> pieceNear(Point place, double reach) const;

    /// With that piece added to the figure, or taken from it. Nothing if no shape would be left.
    std::optional<Trace> toggled(std::size_t piece) const;

private:
    struct Source {
        QImage picture;
        QSize size;               ///< at which the pieces were found
        std::vector<Ring> pieces; ///< in pixels of that size
        bool hasFrame = false;    ///< as its last piece
        Pose pose;                ///< from those pixels to the guide
    };

    std::optional<Outline> outlineOfFigure() const;

    std::shared_ptr<const Source> source_;
    std::vector<bool> counts_;
    std::optional<Outline> outline_;
};

} // namespace orime
