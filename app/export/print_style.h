#pragma once

#include <QCoreApplication>
#include <QPainter>

#include "app/render/theme.h"
#include "app/render/viewport.h"
#include "generator/puzzle.h"

// How puzzles look on a page or a card: always light, whichever theme the window has.
namespace orime {

/// Whether its mode has a sheet to cut out and a crease pattern.
bool foldsInRealPaper(const Puzzle& puzzle);

const Theme& printTheme();

/// Unhinted, since a page may be shown at any size.
QFont printFont(TextStyle style);

/// The box at that scale, centred in the rectangle.
Viewport centredIn(const QRectF& rect, const Box& box, double scale);

/// The greatest scale at which the box fits.
double scaleToFit(const Box& box, QSizeF size);

/// Paper in pale tints that a crease shows on, cells with their glyphs, and a silhouette in the colour given.
void printFigure(QPainter& painter, const Figure& figure, const Viewport& view,
                 const QColor& silhouette = {});

/// The guide's lines, where the figure lies. A strength under 1 makes them fainter.
void printGuide(QPainter& painter, const Figure& figure, const Viewport& view, double strength = 1);

/// One line, cut short with an ellipsis if it must be.
void printLine(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font,
               Qt::Alignment alignment = Qt::AlignLeft);

class Captions {
    Q_DECLARE_TR_FUNCTIONS(Captions)

public:
    /// Its name, or else its mode's.
    static QString titleOf(const Puzzle& puzzle);

    /// The titles of the modes that fold in real paper.
    static QString realPaperModes();

    /// Its par, or the best known.
    static QString parOf(const Puzzle& puzzle);
};

} // namespace orime
