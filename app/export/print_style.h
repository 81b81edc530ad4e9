#pragma once

#include <vector>

#include <QCoreApplication>
#include <QPainter>

#include "app/render/theme.h"
#include "app/render/viewport.h"
#include "generator/puzzle/guide_goal.h"
#include "generator/puzzle/puzzle.h"
#include "geometry/sheet.h"

// How puzzles look on a page or a card: always light, whichever theme the window has.
namespace orime {

/// An eighth of the real sheet. Two squares fit on a page of either size, and so does the widest target. The
/// ribbon is twice as long, so it is printed smaller.
int eighthInMillimetres(Sheet sheet);

/// Whether its mode has a sheet to cut out and a crease pattern.
bool foldsInRealPaper(const Puzzle& puzzle);

const Theme& printTheme();

/// Unhinted, since a page may be shown at any size.
QFont printFont(TextStyle style);

/// The box at that scale, centred in the rectangle.
Viewport centredIn(const QRectF& rect, const Box& box, double scale);

/// The greatest scale at which the box fits.
double scaleToFit(const Box& box, QSizeF size);

/// What a target is filled with: a silhouette, and the two faces of a two-tone one.
struct TargetColours {
    QColor silhouette;
    QColor front;
    QColor back;

    /// The faces are those of a sheet that is cut out: a tint that a crease shows on, and white.
    static TargetColours onPage();
};

/// Paper as the sheet that is cut out looks, cells with their glyphs, and a target in the colours given.
void printFigure(QPainter& painter, const Figure& figure, const Viewport& view,
                 const TargetColours& target = TargetColours::onPage());

/// The flat sheet in one piece, front face up.
Figure flatFigureOf(const Sheet& sheet);

/// A dotted line round the place where the flat sheet lies.
void printStartingPlace(QPainter& painter, const Sheet& sheet, const Viewport& view);

/// The guide's lines, where the figure lies. A strength under 1 makes them fainter.
void printGuide(QPainter& painter, const Figure& figure, const Viewport& view, double strength = 1);

/// The target of a puzzle that is folded on the guide, in its place on the flat sheet.
void printTargetOnSheet(QPainter& painter, const Puzzle& puzzle, const Viewport& view);

/// The numbers of the upright and the level lines, under the box and to its left, as closely as they fit.
void printLineNumbers(QPainter& painter, const Box& box, const Viewport& view);

/// A painted sheet, an arrow in that gap, and the target, from the frame's left. Gives the sheet's view.
Viewport printSheetAndTarget(QPainter& painter, const Goal& goal, QRectF frame, double scale, double gap);

/// One line, cut short with an ellipsis if it must be.
void printLine(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font,
               Qt::Alignment alignment = Qt::AlignLeft);

class Captions {
    Q_DECLARE_TR_FUNCTIONS(Captions)

public:
    /// Its name, or else its mode's.
    static QString titleOf(const Puzzle& puzzle);

    /// The same after its number, if there are several.
    static QString titleAt(const std::vector<Puzzle>& puzzles, std::size_t place);

    /// How a fold is written. It names none.
    static QString notationFor(const std::vector<Puzzle>& puzzles);

    /// The titles of the modes that fold in real paper.
    static QString realPaperModes();

    /// Its share code, which may wrap after any hyphen. By itself it would not before a digit.
    static QString codeOf(const Puzzle& puzzle);

    /// Its par, or the best known, after the title of any sheet but the square, or of a mode that ends in a
    /// cut.
    static QString parOf(const Puzzle& puzzle);
};

} // namespace orime
