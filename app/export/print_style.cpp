#include "app/export/print_style.h"

#include <algorithm>

#include <QStringList>
#include <QtMath>

#include "app/input/sheet_titles.h"
#include "app/render/figure_painter.h"
#include "app/render/guide_lines.h"
#include "generator/formats/share_code.h"
#include "generator/modes/registry.h"
#include "geometry/figure/cover.h"
#include "geometry/figure/seams.h"

namespace orime {
namespace {

QColor printedColourOf(Ink ink, const TargetColours& colours) {
    if (isDye(ink)) {
        return printTheme().dyes[dyeIndex(ink)];
    }
    if (ink == Ink::Target) {
        return colours.silhouette;
    }
    return ink == Ink::Front || ink == Ink::TargetFront ? colours.front : colours.back;
}

} // namespace

bool foldsInRealPaper(const Puzzle& puzzle) {
    return traitsOf(puzzle.goal->mode()).foldsInRealPaper;
}

int eighthInMillimetres(Sheet sheet) {
    return flatFigureOf(sheet).bounds().width() > kSquareSize ? 10 : 15;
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

TargetColours TargetColours::onPage() {
    return {.silhouette = printTheme().track,
            .front = mixed(printTheme().front, Qt::white, 0.55),
            .back = Qt::white};
}

void printFigure(QPainter& painter, const Figure& figure, const Viewport& view, const TargetColours& target) {
    painter.save();
    for (const Patch& patch : withoutSeams(inKinds(figure)).patches) {
        const bool isTarget = patch.ink == Ink::Target || isTone(patch.ink);
        painter.setPen(
            QPen(printTheme().ink, isTarget ? 1.5 : 1, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        const QColor fill = printedColourOf(patch.ink, isTarget ? target : TargetColours::onPage());
        painter.setBrush(fill);
        painter.drawPath(pathOf(patch, view));
        if (isDye(patch.ink)) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(markOn(fill));
            painter.drawPolygon(view.toScreen(glyphOn(patch)));
        }
    }
    painter.restore();
}

Figure flatFigureOf(const Sheet& sheet) {
    Figure flat = silhouettesOf(sheet.region());
    flat.patches.front().ink = Ink::Front;
    return flat;
}

void printStartingPlace(QPainter& painter, const Sheet& sheet, const Viewport& view) {
    QPen dots(printTheme().muted, 1.2, Qt::SolidLine, Qt::RoundCap);
    dots.setDashPattern({0.1, 3});
    painter.strokePath(pathOf(flatFigureOf(sheet).patches.front(), view), dots);
}

void printGuide(QPainter& painter, const Figure& figure, const Viewport& view, double strength) {
    painter.save();
    painter.setClipPath(coverOf(withoutTones(figure), view));
    const auto penOf = [](double alpha) { return QPen(withAlpha(printTheme().muted, alpha), 0.6); };
    drawGuideLines(painter, view, view.toScreen(figure.bounds()), penOf(0.7 * strength),
                   penOf(0.42 * strength));
    painter.restore();
}

void printTargetOnSheet(QPainter& painter, const Puzzle& puzzle, const Viewport& view) {
    constexpr double kBesideTarget = 0.3;
    const Figure target = puzzle.goal->figure();
    printGuide(painter, flatFigureOf(sheetOf(*puzzle.goal)), view, kBesideTarget);
    printFigure(painter, target, view);
    printGuide(painter, target, view);
    printStartingPlace(painter, sheetOf(*puzzle.goal), view);
}

void printLineNumbers(QPainter& painter, const Box& box, const Viewport& view) {
    constexpr int kDigitHeight = 8;
    constexpr double kLeastSpacing = 11;
    QFont font = printFont(TextStyle::Small);
    font.setPixelSize(kDigitHeight);
    painter.setFont(font);
    painter.setPen(printTheme().muted);
    const int step = qCeil(kLeastSpacing / view.scale);
    const auto print = [&](int number, Point place, QPointF offset) {
        painter.drawText(QRectF(view.toScreen(place) + offset, QSizeF()), Qt::AlignCenter | Qt::TextDontClip,
                         QString::number(number));
    };
    for (int x = qCeil(box.min.x / step) * step; x <= box.max.x; x += step) {
        print(x, {static_cast<double>(x), box.min.y}, {0, kDigitHeight - 1});
    }
    for (int y = qCeil(box.min.y / step) * step; y <= box.max.y; y += step) {
        print(y, {box.min.x, static_cast<double>(y)}, {1 - kDigitHeight, 0});
    }
}

Viewport printSheetAndTarget(QPainter& painter, const Goal& goal, QRectF frame, double scale, double gap) {
    const Figure target = goal.figure();
    const Figure sheet = goal.start()->figure();
    frame.setWidth(sheet.bounds().width() * scale);
    const Viewport view = centredIn(frame, sheet.bounds(), scale);
    printFigure(painter, sheet, view);
    frame = {frame.right(), frame.top(), gap, frame.height()};
    painter.setPen(printTheme().ink);
    printLine(painter, frame, QStringLiteral("→"), printFont(TextStyle::Title), Qt::AlignHCenter);
    frame = {frame.right(), frame.top(), target.bounds().width() * scale, frame.height()};
    printFigure(painter, target, centredIn(frame, target.bounds(), scale));
    return view;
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

QString Captions::titleAt(const std::vector<Puzzle>& puzzles, std::size_t place) {
    const QString title = titleOf(puzzles.at(place));
    return puzzles.size() == 1 ? title : QStringLiteral("%1. %2").arg(place + 1).arg(title);
}

QString Captions::notationFor(const std::vector<Puzzle>& puzzles) {
    const QString text =
        tr("A fold is written as the compass direction in which its flap travels, then the number of its "
           "crease: x "
           "for E and W, y for N and S, x + y for NE and SW, and x − y for SE and NW. Read x along the "
           "bottom, and y "
           "up the side.");
    const bool mayGoBehind = std::ranges::any_of(
        puzzles, [](const Puzzle& puzzle) { return traitsOf(puzzle.goal->mode()).foldsBehind; });
    return mayGoBehind ? text + u' ' + tr("A b at the end sends the flap behind.") : text;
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

QString Captions::codeOf(const Puzzle& puzzle) {
    return QString::fromStdString(shareCodeOf(puzzle)).replace(u'-', QStringLiteral("-\u200b"));
}

QString Captions::parOf(const Puzzle& puzzle) {
    const QString par =
        puzzle.par ? tr("Par %1").arg(*puzzle.par) : tr("Best known: %1").arg(puzzle.solution->size());
    // Nothing else on a page tells a pattern from a shape.
    const ModeTraits& mode = traitsOf(puzzle.goal->mode());
    const QString kind =
        mode.endsInCut ? QCoreApplication::translate("Modes", mode.title) : otherSheetOf(*puzzle.goal);
    return kind.isEmpty() ? par : kind + QStringLiteral(" · ") + par;
}

} // namespace orime
