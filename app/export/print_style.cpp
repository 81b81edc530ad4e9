#include "app/export/print_style.h"

#include <algorithm>

#include <QStringList>

#include "app/render/figure_painter.h"
#include "geometry/figure/flap.h"

namespace orime {

bool foldsInRealPaper(const Puzzle& puzzle) {
    return traitsOf(puzzle.goal->mode()).foldsInRealPaper;
}

const Theme& printTheme() {
    static const Theme light = Theme::of(Scheme::Light);
    return light;
}

QFont printFont(TextStyle style) {
    QFont font = fontOf(style);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

Viewport centredIn(const QRectF& rect, const Box& box, double scale) {
    return {scale, rect.center() - QPointF(box.centre().x, -box.centre().y) * scale};
}

double scaleToFit(const Box& box, QSizeF size) {
    return std::min(size.width() / box.width(), size.height() / box.height());
}

void printFigure(QPainter& painter, const Figure& figure, const Viewport& view, const QColor& silhouette) {
    const Theme& colours = printTheme();
    painter.save();
    for (const Patch& patch : figure.patches) {
        painter.setPen(QPen(colours.ink, patch.ink == Ink::Target ? 1.5 : 1, Qt::SolidLine, Qt::RoundCap,
                            Qt::RoundJoin));
        if (isDye(patch.ink)) {
            const QColor dye = colours.dyes[dyeIndex(patch.ink)];
            painter.setBrush(dye);
            painter.drawPath(pathOf(patch, view));
            painter.setPen(Qt::NoPen);
            painter.setBrush(markOn(dye));
            painter.drawPolygon(view.toScreen(glyphOn(patch)));
        } else {
            const QColor face = patch.ink == Ink::Front ? mixed(colours.front, Qt::white, 0.6) : Qt::white;
            painter.setBrush(patch.ink == Ink::Target ? silhouette : face);
            painter.drawPath(pathOf(patch, view));
        }
    }
    painter.restore();
}

void printGuide(QPainter& painter, const Figure& figure, const Viewport& view, double strength) {
    painter.save();
    painter.setClipPath(coverOf(figure, view));
    for (const Fold line : boardFolds()) {
        if (senseOf(line.direction) > 0) {
            const Point foot = footOn(line, figure.bounds().centre());
            const Point along = travelOf(turned(line.direction, 2)) * kSheetSize;
            const double weight = isDiagonal(line.direction) ? 0.6 : 1;
            painter.setPen(QPen(withAlpha(printTheme().faded, weight * strength), 0.6));
            painter.drawLine(view.toScreen(foot - along), view.toScreen(foot + along));
        }
    }
    painter.restore();
}

void printLine(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font,
               Qt::Alignment alignment) {
    painter.setFont(font);
    painter.drawText(rect, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(rect.width())));
}

QString Captions::titleOf(const Puzzle& puzzle) {
    if (!puzzle.name.empty()) {
        return QString::fromStdString(puzzle.name);
    }
    return QCoreApplication::translate("Modes", traitsOf(puzzle.goal->mode()).puzzleTitle);
}

QString Captions::realPaperModes() {
    QStringList titles;
    for (const Mode mode : kModes) {
        if (traitsOf(mode).foldsInRealPaper) {
            titles.append(QCoreApplication::translate("Modes", traitsOf(mode).title));
        }
    }
    return titles.join(u'/');
}

QString Captions::parOf(const Puzzle& puzzle) {
    return puzzle.par ? tr("Par %1").arg(*puzzle.par) : tr("Best known: %1").arg(puzzle.solution->size());
}

} // namespace orime
