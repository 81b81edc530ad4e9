#include "app/export/worksheet.h"

#include <algorithm>

#include "app/export/print_style.h"
#include "generator/modes/registry.h"

namespace orime {
namespace {

constexpr std::size_t kTasksInARow = 2;
constexpr std::size_t kRowsOfTasks = 3;
constexpr double kBetweenTasks = 4 * Pages::kMillimetre;
constexpr double kInsideTask = 3 * Pages::kMillimetre;
constexpr double kRoomForNumbers = 3.5 * Pages::kMillimetre;
constexpr double kWritingHeight = 7.5 * Pages::kMillimetre;

void printWritingLines(QPainter& painter, const QRectF& room) {
    painter.setPen(QPen(printTheme().faded, 0.7));
    const int count = qRound(room.height() / kWritingHeight);
    for (int line = 1; line <= count; ++line) {
        const double y = room.top() + room.height() * line / count;
        painter.drawLine(QLineF(room.left(), y, room.right(), y));
    }
}

/// The target in its place on the sheet, and the lines beside it.
void printOutlineTask(QPainter& painter, const Puzzle& puzzle, const QRectF& room) {
    const Figure target = puzzle.goal->figure();
    const Box box = target.bounds().united(flatFigureOf(sheetOf(*puzzle.goal)).bounds());
    const double shareOfPicture = box.width() < kBoardSize ? 0.6 : 0.72;
    const QRectF frame(room.left() + kRoomForNumbers, room.top(),
                       room.width() * shareOfPicture - kRoomForNumbers, room.height() - kRoomForNumbers);
    const Viewport view = centredIn(frame, box, scaleToFit(box, frame.size()));
    printTargetOnSheet(painter, puzzle, view);
    printLineNumbers(painter, box, view);
    printWritingLines(
        painter, {QPointF(frame.right() + kInsideTask, room.top()), QPointF(room.right(), frame.bottom())});
}

/// The sheet and the target, and the lines under them.
void printGridTask(QPainter& painter, const Puzzle& puzzle, const QRectF& room) {
    constexpr double kArrowWidth = 9 * Pages::kMillimetre;
    constexpr double kLargestTaskCell = 8 * Pages::kMillimetre;
    const QRectF lines = room.adjusted(0, room.height() - 2 * kWritingHeight, 0, 0);
    const QRectF frame = room.adjusted(kRoomForNumbers, 0, 0, -lines.height() - kRoomForNumbers / 2);
    const Box sheet = puzzle.goal->start()->figure().bounds();
    const double scale =
        std::min({kLargestTaskCell, frame.height() / sheet.height(),
                  (frame.width() - kArrowWidth) / (sheet.width() + puzzle.goal->figure().bounds().width())});
    printLineNumbers(painter, sheet, printSheetAndTarget(painter, *puzzle.goal, frame, scale, kArrowWidth));
    printWritingLines(painter, lines);
}

void printTask(QPainter& painter, const Puzzle& puzzle, const QString& title, const QRectF& card) {
    constexpr double kHeadingHeight = 20;
    constexpr int kCodeSize = 9;
    painter.setPen(QPen(printTheme().faded, 0.7));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(card, 6, 6);

    QRectF room = card.adjusted(kInsideTask, kInsideTask / 2, -kInsideTask, -kInsideTask / 2);
    const QRectF heading(room.topLeft(), QSizeF(room.width(), kHeadingHeight));
    painter.setPen(printTheme().ink);
    const QString par = Captions::parOf(puzzle);
    printLine(painter, heading, par, printFont(TextStyle::Small), Qt::AlignRight);
    const double parWidth = painter.fontMetrics().horizontalAdvance(par) + kInsideTask;
    printLine(painter, heading.adjusted(0, 0, -parWidth, 0), title, printFont(TextStyle::Strong));

    QFont font = printFont(TextStyle::Small);
    font.setPixelSize(kCodeSize);
    painter.setFont(font);
    painter.setPen(printTheme().muted);
    QRectF code;
    painter.drawText(room, Qt::AlignBottom | Qt::TextWordWrap, Captions::codeOf(puzzle), &code);

    room.adjust(0, kHeadingHeight + kInsideTask / 2, 0, -code.height() - kInsideTask / 3);
    switch (traitsOf(puzzle.goal->mode()).surface) {
        case Surface::Guide:
            printOutlineTask(painter, puzzle, room);
            break;
        case Surface::Grid:
            printGridTask(painter, puzzle, room);
            break;
    }
}

} // namespace

void printWorksheet(Pages& pages, const std::vector<Puzzle>& puzzles, const std::stop_token& stop) {
    const double width = (pages.width() + kBetweenTasks) / kTasksInARow;
    QRectF page;
    for (std::size_t i = 0; i < puzzles.size() && !stop.stop_requested(); ++i) {
        const std::size_t onPage = i % (kTasksInARow * kRowsOfTasks);
        if (onPage == 0) {
            if (i > 0) {
                pages.turn();
            }
            page =
                pages.take(pages.heightLeft() - 1); // less a little, which rounding cannot push over the edge
        }
        const std::size_t row = onPage / kTasksInARow;
        const double height = page.height() / kRowsOfTasks;
        const QRectF card(page.left() + width * static_cast<double>(onPage % kTasksInARow),
                          page.top() + height * static_cast<double>(row) + kBetweenTasks,
                          width - kBetweenTasks, height - kBetweenTasks);
        printTask(pages.painter(), puzzles[i], Captions::titleAt(puzzles, i), card);
    }
}

} // namespace orime
