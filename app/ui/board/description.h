#pragma once

#include <QCoreApplication>
#include <QString>

#include "app/ui/board/scene.h"
#include "geometry/cut_lattice.h"
#include "geometry/tone_lattice.h"

namespace orime {

/// Paper and targets in words, for one who cannot see them.
class Description {
    Q_DECLARE_TR_FUNCTIONS(Description)

public:
    /// A shape as a plain figure with parts cut away, and then its tones; or a grid by its rows of colours.
    static QString of(const Figure& figure, Mode mode);
    /// The same for a part of the board, which has no tones. One of several pieces is told piece by piece.
    static QString ofOutline(const Lattice& region);
    static QString ofTones(const TonePicture& picture);
    /// What the paper lacks, has too much of, or shows wrongly. Of a pattern, the lines that are still apart.
    static QString ofDifference(const Figure& paper, const Figure& target, Mode mode);
    /// What the paper, the target and any ghost have in one cell of the board.
    static QString ofCell(const Box& cell, const Scene& scene, const Figure& target);
    static QString nameOf(Ink dye);

private:
    static QString ofEdges(const CutLattice& paper);
    static QString ofPieces(const Lattice& region);
    static QString nameOfShape(const Ring& ring);
    static QString placed(const QString& shape, const Box& box);
    static QString nameOfCorner(Direction direction);
    static QString ofCover(const Box& cell, const Figure& figure);
    static QString ofGrid(const Figure& grid);
    static QString ofGridDifference(const Figure& paper, const Figure& target);
    static QString ofGridCell(const Box& cell, const Figure& paper, const Figure& target);
};

} // namespace orime
