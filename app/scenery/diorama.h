#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <QImage>

#include "app/scenery/figurine.h"

namespace orime {

/// A chapter's scene as one player has filled it. Each `rect` is what the whole scene is to cover: its frame
/// lies in the middle, and the backdrop runs on around it.
class Diorama {
public:
    /// For each level, the folds that won it, or nothing while it waits.
    using WonFolds = std::vector<std::optional<Folds>>;

    /// A rough backdrop has hard edges and no shadows, and takes far less time.
    enum class Detail : std::uint8_t { Rough, Fine };

    /// Levels beyond the end of `won` wait.
    Diorama(Mode mode, int chapter, const WonFolds& won, Lighting lighting = themeLighting());

    /// The same with no layer that is part of a figure, for as long as the figures are out of sight. Nothing
    /// if it has no such layer.
    std::optional<Diorama> withoutProps() const;

    /// Where the scene's frame lies.
    static QRectF frameIn(const QRectF& rect);

    int count() const { return static_cast<int>(figures_.size()); }
    bool isWon(int index) const { return figures_.at(index).isWon; }
    const Figurine& figurine(int index) const { return figures_.at(index).figurine; }

    /// The square that a level's figure stands in.
    QRectF placeOf(int index, const QRectF& rect) const;

    /// What the figure covers of that square, at rest.
    QRectF boundsOf(int index, const QRectF& rect) const {
        return figurine(index).boundsIn(placeOf(index, rect));
    }

    /// A colour for text on the top left corner of the frame.
    QColor titleInk() const { return titleInk_; }

    /// This takes some milliseconds, so keep a picture of it if anything moves.
    void paintBackdrop(QPainter& painter, const QRectF& rect) const { paintBackdrop(painter, rect, rect); }
    /// Runs on beyond `rect`, to cover `whole`.
    void paintBackdrop(QPainter& painter, const QRectF& rect, const QRectF& whole,
                       Detail detail = Detail::Fine) const;

    /// Painted if it is won, and else as an outline.
    void paintFigure(QPainter& painter, int index, const QRectF& rect, const Life& life = {}) const;

    /// The backdrop, and every figure at rest.
    void paint(QPainter& painter, const QRectF& rect) const;
    QImage picture(QSize size, double pixelRatio = 1) const;

private:
    struct Standing {
        Figurine figurine;
        QRectF spot;
        bool isWon;
        QColor ink; ///< of its outline, while it waits
    };

    QColor inkAt(QPointF point) const;

    const Scenery* scenery_;
    Lighting lighting_;
    QColor titleInk_;
    std::vector<const Scenery::Layer*> layers_; ///< less those of figures that wait
    std::vector<Standing> figures_;
};

} // namespace orime
