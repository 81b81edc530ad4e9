#include "app/export/booklet.h"

#include <algorithm>
#include <iterator>
#include <set>

#include "app/export/diagrams.h"
#include "app/export/pages.h"
#include "app/export/print_style.h"
#include "generator/share_code.h"

namespace orime {
namespace {

/// An eighth of the real sheet. Two sheets fit on a page of either size, and so does the widest target.
constexpr double kEighth = 15 * Pages::kMillimetre;
constexpr double kLargestCell = 12 * Pages::kMillimetre;
constexpr double kSpace = 6 * Pages::kMillimetre;

class Booklet {
    Q_DECLARE_TR_FUNCTIONS(Booklet)

public:
    Booklet(const Pack& pack, const ExportOptions& options)
        : puzzles_(pack.puzzles),
          stop_(options.stop),
          title_(titleOf(pack)),
          pages_(title_, options.pageSize) {}

    QByteArray print() {
        pages_.write(title_, TextStyle::Title);
        std::set<Surface> surfaces;
        std::ranges::transform(puzzles_, std::inserter(surfaces, surfaces.end()), surfaceOf);
        for (const Surface surface : surfaces) {
            pages_.write(rulesOn(surface), TextStyle::Body);
        }
        forEach(&Booklet::printPuzzle);
        if (puzzles_.size() > 1) {
            pages_.turn();
        }
        forEach(&Booklet::printSheet);
        pages_.turn();
        pages_.write(puzzles_.size() > 1 ? tr("Answers") : tr("Answer"), TextStyle::Title);
        printLegend(pages_, std::ranges::any_of(puzzles_, foldsInRealPaper));
        forEach(&Booklet::printAnswer);
        return pages_.finish();
    }

private:
    static Surface surfaceOf(const Puzzle& puzzle) { return traitsOf(puzzle.goal->mode()).surface; }

    static QString rulesOn(Surface surface) {
        switch (surface) {
            case Surface::Grid:
                return tr(
                    "Find the folds that turn the grid on the left into the one on the right. The smaller "
                    "side folds over the larger, and its colours replace those that it covers. Real paper "
                    "does not do that, so work it out by eye.");
            case Surface::Guide:
                break;
        }
        return tr(
            "Cut out a sheet. Fold it along its lines, through every layer, until it covers the "
            "shape exactly. Par is the fewest folds that can do it.");
    }

    static QString titleOf(const Pack& pack) {
        if (pack.name.empty()) {
            return pack.puzzles.size() == 1 ? Captions::titleOf(pack.puzzles.front()) : tr("Puzzles to fold");
        }
        return QString::fromStdString(pack.name);
    }

    void forEach(void (Booklet::*printOne)(const Puzzle&, const QString&)) {
        for (std::size_t i = 0; i < puzzles_.size() && !stop_.stop_requested(); ++i) {
            const QString name = Captions::titleOf(puzzles_[i]);
            (this->*printOne)(puzzles_[i],
                              puzzles_.size() == 1 ? name : QStringLiteral("%1. %2").arg(i + 1).arg(name));
        }
    }

    void printPuzzle(const Puzzle& puzzle, const QString& name) {
        const QString par = Captions::parOf(puzzle);
        const QString heading = name == title_ ? par : name + QStringLiteral(" · ") + par;
        const QString code = QString::fromStdString(shareCodeOf(puzzle));
        const Figure target = puzzle.goal->figure();
        const auto takeFrame = [&](double height) {
            pages_.skip(kSpace / 2);
            pages_.need(pages_.heightOf(heading, TextStyle::Strong) +
                        pages_.heightOf(code, TextStyle::Small) + height + kSpace);
            pages_.write(heading, TextStyle::Strong);
            pages_.write(code, TextStyle::Small);
            return pages_.take(height + kSpace);
        };
        if (surfaceOf(puzzle) == Surface::Guide) {
            const Viewport view =
                centredIn(takeFrame(target.bounds().height() * kEighth), target.bounds(), kEighth);
            printFigure(pages_.painter(), target, view, printTheme().ground);
            printGuide(pages_.painter(), target, view);
            return;
        }
        const Figure sheet = puzzle.goal->start()->figure();
        const double between = 3 * kSpace;
        const double scale = std::min(
            kLargestCell, (pages_.width() - between) / (sheet.bounds().width() + target.bounds().width()));
        QRectF frame = takeFrame(sheet.bounds().height() * scale);
        frame.setWidth(sheet.bounds().width() * scale);
        printFigure(pages_.painter(), sheet, centredIn(frame, sheet.bounds(), scale));
        frame = {frame.right(), frame.top(), between, frame.height()};
        pages_.painter().setPen(printTheme().ink);
        printLine(pages_.painter(), frame, QStringLiteral("→"), printFont(TextStyle::Title),
                  Qt::AlignHCenter);
        frame = {frame.right(), frame.top(), target.bounds().width() * scale, frame.height()};
        printFigure(pages_.painter(), target, centredIn(frame, target.bounds(), scale));
    }

    void printSheet(const Puzzle& puzzle, const QString& name) {
        if (!foldsInRealPaper(puzzle)) {
            return;
        }
        constexpr double kSide = kSheetSize * kEighth;
        const QRectF strip = pages_.take(kSide + kSpace / 2).adjusted(0, kSpace / 2, 0, 0);
        const Figure sheet = figureOf(Paper().silhouette());
        const Viewport view = centredIn({strip.topLeft(), QSizeF(kSide, kSide)}, sheet.bounds(), kEighth);
        QPainter& painter = pages_.painter();
        printFigure(painter, sheet, view, Qt::white);
        printGuide(painter, sheet, view);

        const QRectF note = strip.adjusted(kSide + kSpace, 0, 0, 0);
        painter.setPen(printTheme().ink);
        printLine(painter, {note.topLeft(), QSizeF(note.width(), kSpace)}, name,
                  printFont(TextStyle::Strong));
        painter.setPen(printTheme().muted);
        painter.setFont(printFont(TextStyle::Small));
        painter.drawText(
            note.adjusted(0, kSpace, 0, 0), Qt::TextWordWrap,
            tr("Cut along the black line, and start with this side up. At full size the square is "
               "%1 mm wide.")
                .arg(qRound(kSide / Pages::kMillimetre)));
    }

    void printAnswer(const Puzzle& puzzle, const QString& name) { printDiagrams(pages_, name, puzzle); }

    const std::vector<Puzzle>& puzzles_;
    std::stop_token stop_;
    QString title_;
    Pages pages_;
};

} // namespace

QByteArray bookletOf(const Pack& pack, const ExportOptions& options) {
    return Booklet(pack, options).print();
}

} // namespace orime
