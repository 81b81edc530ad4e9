#include "app/export/cut_outs.h"

#include <algorithm>

#include "app/export/print_style.h"

namespace orime {
namespace {

struct CutOuts {
    Q_DECLARE_TR_FUNCTIONS(CutOuts)
};

constexpr std::size_t kSheetsOnALeaf = 2;
constexpr int kSideInMillimetres = kSquareSize * kEighthInMillimetres;
constexpr double kBetweenSheets = 5 * Pages::kMillimetre;
constexpr double kNoteWidth = 30 * Pages::kMillimetre;

/// They lie evenly about the page's centre, which is the one place that every way of turning it over keeps.
void printFaces(Pages& pages, std::span<const Sheet> sheets, Ink face, const QString& note) {
    constexpr double kWidth = kSideInMillimetres * Pages::kMillimetre;
    const QRectF page = pages.takePage();
    const int count = static_cast<int>(sheets.size());
    QPainter& painter = pages.painter();
    for (int i = 0; i < count; ++i) {
        const Figure sheet = flatFigureOf(sheets[i]);
        QRectF square(0, 0, kWidth, kWidth);
        square.moveCenter(page.center() + QPointF(0, (i - (count - 1) / 2.0) * (kWidth + kBetweenSheets)));
        const Viewport view = centredIn(square, sheet.bounds(), kWidth / kSquareSize);
        // The back has no black edge, which would show on the sheet if the printer is a little out.
        if (face == Ink::Front) {
            printFigure(painter, sheet, view);
        }
        printGuide(painter, sheet, view);
        if (i == 0) {
            painter.setPen(printTheme().muted);
            painter.setFont(printFont(TextStyle::Small));
            painter.drawText(QRectF(square.right() + kBetweenSheets, square.top(), kNoteWidth, kWidth),
                             Qt::TextWordWrap, note);
        }
    }
}

} // namespace

void printCutOuts(Pages& pages, std::span<const Sheet> sheets, const std::stop_token& stop) {
    for (std::size_t done = 0; done < sheets.size() && !stop.stop_requested(); done += kSheetsOnALeaf) {
        const auto onLeaf = sheets.subspan(done, std::min(sheets.size() - done, kSheetsOnALeaf));
        pages.turnLeaf();
        printFaces(
            pages, onLeaf, Ink::Front,
            CutOuts::tr("Print on both sides at 100%, and cut along the black line. The square is then %1 mm "
                        "wide, with lines on both faces.")
                .arg(kSideInMillimetres));
        printFaces(
            pages, onLeaf, Ink::Back,
            CutOuts::tr("This is the back of the page before. If it came out on a leaf of its own, leave it, "
                        "and measure the folds that have no line."));
    }
}

} // namespace orime
