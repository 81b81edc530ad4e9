#include "app/export/cut_outs.h"

#include <algorithm>
#include <functional>
#include <map>
#include <vector>

#include "app/export/print_style.h"

namespace orime {
namespace {

struct CutOuts {
    Q_DECLARE_TR_FUNCTIONS(CutOuts)
};

constexpr double kBetweenSheets = 5 * Pages::kMillimetre;
constexpr double kNoteWidth = 30 * Pages::kMillimetre;
constexpr double kNoteHeight = 12 * Pages::kMillimetre;

/// Of the box round the sheet, in millimetres.
QSizeF realSizeOf(Sheet sheet) {
    const Box box = flatFigureOf(sheet).bounds();
    return QSizeF(box.width(), box.height()) * eighthInMillimetres(sheet);
}

/// Beside a square, or above a sheet that is too wide for that.
void printNote(QPainter& painter, const QRectF& place, const QString& note) {
    painter.setPen(printTheme().muted);
    painter.setFont(printFont(TextStyle::Small));
    if (place.width() > place.height()) {
        painter.drawText(
            QRectF(place.left(), place.top() - kBetweenSheets / 2 - kNoteHeight, place.width(), kNoteHeight),
            Qt::TextWordWrap | Qt::AlignBottom, note);
    } else {
        painter.drawText(QRectF(place.right() + kBetweenSheets, place.top(), kNoteWidth, place.height()),
                         Qt::TextWordWrap, note);
    }
}

/// The sheets are of one size. They lie evenly about the page's centre, which is the one place that every way
/// of turning it over keeps.
void printFaces(Pages& pages, std::span<const Sheet> sheets, Ink face, const QString& note) {
    const QRectF page = pages.takePage();
    const int count = static_cast<int>(sheets.size());
    QPainter& painter = pages.painter();
    for (int i = 0; i < count; ++i) {
        const Figure sheet = flatFigureOf(sheets[i]);
        const auto [min, max] = sheet.bounds();
        QRectF place({}, realSizeOf(sheets[i]) * Pages::kMillimetre);
        place.moveCenter(page.center() +
                         QPointF(0, (i - (count - 1) / 2.0) * (place.height() + kBetweenSheets)));
        const Viewport view = centredIn(place, sheet.bounds(), place.width() / sheet.bounds().width());
        if (face == Ink::Front) {
            printFigure(painter, sheet, view);
            printGuide(painter, sheet, view);
        } else {
            // The back has no black edge, which would show on the sheet if the printer is a little out. Its
            // lines fill the whole box, since turning the leaf over may mirror a sheet, or swap two.
            const Ring box{min, {max.x, min.y}, max, {min.x, max.y}};
            printGuide(painter, {{Patch{{box}, face, {}}}}, view);
        }
        if (i == 0) {
            printNote(painter, place, note);
        }
    }
}

void printLeaf(Pages& pages, std::span<const Sheet> sheets) {
    pages.turnLeaf();
    printFaces(
        pages, sheets, Ink::Front,
        CutOuts::tr("Print on both sides at 100%, and cut along the black lines. The sheet is then %1 mm "
                    "wide, with lines on both faces.")
            .arg(realSizeOf(sheets.front()).width()));
    printFaces(
        pages, sheets, Ink::Back,
        CutOuts::tr("This is the back of the page before. If it came out on a leaf of its own, leave it, "
                    "and measure the folds that have no line."));
}

} // namespace

void printCutOuts(Pages& pages, std::span<const Sheet> sheets, const std::stop_token& stop) {
    constexpr double kMillimetresOnALeaf = 240;
    std::map<double, std::vector<Sheet>, std::greater<>> byHeight;
    for (const Sheet sheet : sheets) {
        byHeight[realSizeOf(sheet).height()].push_back(sheet);
    }
    for (const auto& [height, alike] : byHeight) {
        constexpr std::size_t kMostOnALeaf = 8;
        const std::size_t onALeaf =
            std::min(kMostOnALeaf, static_cast<std::size_t>(kMillimetresOnALeaf / height));
        for (std::size_t done = 0; done < alike.size() && !stop.stop_requested(); done += onALeaf) {
            printLeaf(pages, std::span(alike).subspan(done, std::min(alike.size() - done, onALeaf)));
        }
    }
}

} // namespace orime
