#include "app/export/booklet.h"

#include <algorithm>
#include <iterator>

#include "app/export/cut_outs.h"
#include "app/export/diagrams.h"
#include "app/export/pages.h"
#include "app/export/print_style.h"
#include "app/export/steps.h"
#include "app/export/worksheet.h"
#include "generator/modes/registry.h"

namespace orime {
namespace {

constexpr double kLargestCell = 12 * Pages::kMillimetre;
constexpr double kSpace = 6 * Pages::kMillimetre;
constexpr double kLeastNoteWidth = 50 * Pages::kMillimetre;

class Booklet {
    Q_DECLARE_TR_FUNCTIONS(Booklet)

public:
    Booklet(const Pack& pack, const ExportOptions& options)
        : puzzles_(pack.puzzles),
          stop_(options.stop),
          layout_(options.layout.value_or(usualLayoutFor(pack.puzzles.size()))),
          title_(titleOf(pack)),
          pages_(title_, options.pageSize) {}

    QByteArray print(ExportPart part) {
        if (part != ExportPart::Answers) {
            printHead();
            printPuzzles();
        }
        if (part != ExportPart::Puzzles) {
            pages_.turnLeaf();
            pages_.write(puzzles_.size() > 1 ? tr("Answers") : tr("Answer"), TextStyle::Title);
            printLegend(pages_, puzzles_);
            forEach(&Booklet::printAnswer);
        }
        return pages_.finish();
    }

private:
    static Surface surfaceOf(const Puzzle& puzzle) { return traitsOf(puzzle.goal->mode()).surface; }

    QString rulesOf(const ModeTraits& mode) const {
        if (mode.endsInCut) {
            return layout_ == PrintLayout::Worksheet
                       ? tr("In a Cut puzzle, find the folds of the dotted sheet after which one straight "
                            "cut leaves exactly the shape. Par is the fewest folds that can do it.")
                       : tr("Cut out the square that has the pattern on it. Fold it along its lines, through "
                            "every layer, until one straight cut takes away all the white paper and none of "
                            "the tinted. Then cut, and open it. Par is the fewest folds that can do it.");
        }
        switch (mode.surface) {
            case Surface::Grid:
                return tr(
                    "Find the folds that turn the grid on the left into the one on the right. The smaller "
                    "side folds over the larger, and its colours replace those that it covers. Real paper "
                    "does not do that, so work it out by eye.");
            case Surface::Guide:
                break;
        }
        if (layout_ == PrintLayout::Worksheet) {
            return tr(
                "Find the folds that turn the dotted sheet into the shape, just where it lies. Each goes "
                "through "
                "every layer. Par is the fewest folds that can do it.");
        }
        return tr(
            "Cut out a sheet, and lay it on the dotted outline with its coloured side up. Fold it along its "
            "lines, "
            "through every layer, until it covers the shape exactly. Do not slide or turn it. Par is the "
            "fewest "
            "folds that can do it.");
    }

    static QString titleOf(const Pack& pack) {
        if (pack.name.empty()) {
            return pack.puzzles.size() == 1 ? Captions::titleOf(pack.puzzles.front()) : tr("Puzzles to fold");
        }
        return QString::fromStdString(pack.name);
    }

    void forEach(void (Booklet::*printOne)(const Puzzle&, const QString&)) {
        for (std::size_t i = 0; i < puzzles_.size() && !stop_.stop_requested(); ++i) {
            (this->*printOne)(puzzles_[i], Captions::titleAt(puzzles_, i));
        }
    }

    void printPuzzles() {
        switch (layout_) {
            case PrintLayout::Worksheet:
                pages_.write(Captions::notationFor(puzzles_), TextStyle::Small);
                printWorksheet(pages_, puzzles_, stop_);
                break;
            case PrintLayout::CutOuts:
                forEach(&Booklet::printPuzzle);
                printCutOuts(pages_, puzzles_, stop_);
                break;
        }
    }

    void printHead() {
        pages_.write(title_, TextStyle::Title);
        printNameLine();
        const TextStyle style = layout_ == PrintLayout::Worksheet ? TextStyle::Small : TextStyle::Body;
        QStringList rules;
        for (const Mode mode : kModes) {
            if (std::ranges::any_of(puzzles_,
                                    [mode](const Puzzle& puzzle) { return puzzle.goal->mode() == mode; })) {
                rules << rulesOf(traitsOf(mode));
            }
        }
        rules.removeDuplicates();
        for (const QString& rule : rules) {
            pages_.write(rule, style);
        }
        if (std::ranges::any_of(puzzles_,
                                [](const Puzzle& puzzle) { return puzzle.goal->figure().facesMatter; })) {
            pages_.write(
                tr("Where a shape is in the sheet’s own two colours, they must match too, and a fold may go "
                   "behind as well as in front."),
                style);
        }
    }

    void printNameLine() {
        const QString label = tr("Name:");
        const QRectF strip = pages_.take(2 * kSpace).adjusted(0, 0, 0, -kSpace / 2);
        QPainter& painter = pages_.painter();
        painter.setPen(QPen(printTheme().muted, 0.8));
        painter.setFont(printFont(TextStyle::Body));
        QRectF taken;
        painter.drawText(strip, Qt::AlignBottom, label, &taken);
        painter.drawLine(QLineF(taken.right() + kSpace / 2, strip.bottom(), strip.center().x() + 4 * kSpace,
                                strip.bottom()));
    }

    /// What is said of a puzzle: a heading, and the small print under it.
    struct Blurb {
        QString heading;
        QString details;
    };

    void printPuzzle(const Puzzle& puzzle, const QString& name) {
        const QString par = Captions::parOf(puzzle);
        Blurb blurb{name == title_ ? par : name + QStringLiteral(" · ") + par, Captions::codeOf(puzzle)};
        if (firstThickStep(puzzle)) {
            blurb.details +=
                u'\n' + tr("This one gets too thick for ordinary paper. Use the thinnest that you have.");
        }
        switch (surfaceOf(puzzle)) {
            case Surface::Guide:
                printOutline(puzzle, blurb);
                break;
            case Surface::Grid:
                printGrids(puzzle, blurb);
                break;
        }
    }

    /// Room for a picture of that height, under the blurb.
    QRectF takeUnder(const Blurb& blurb, double height) {
        pages_.skip(kSpace / 2);
        pages_.need(pages_.heightOf(blurb.heading, TextStyle::Strong) +
                    pages_.heightOf(blurb.details, TextStyle::Small) + height + kSpace);
        pages_.write(blurb.heading, TextStyle::Strong);
        pages_.write(blurb.details, TextStyle::Small);
        return pages_.take(height + kSpace);
    }

    /// Room for a picture of that size, beside the blurb, so that two sheets' worth fit on a page.
    QRectF takeBeside(const Blurb& blurb, QSizeF size) {
        const QRectF strip = pages_.take(size.height() + kSpace * 0.75).adjusted(0, kSpace * 0.75, 0, 0);
        QRectF note = strip.adjusted(0, 0, -size.width() - kSpace / 2, 0);
        QPainter& painter = pages_.painter();
        QRectF taken;
        painter.setPen(printTheme().ink);
        painter.setFont(printFont(TextStyle::Strong));
        painter.drawText(note, Qt::TextWordWrap, blurb.heading, &taken);
        note.setTop(taken.bottom() + 4);
        painter.setPen(printTheme().muted);
        painter.setFont(printFont(TextStyle::Small));
        painter.drawText(note, Qt::TextWordWrap, blurb.details);
        return strip.adjusted(strip.width() - size.width(), 0, 0, 0);
    }

    void printOutline(const Puzzle& puzzle, const Blurb& blurb) {
        const Figure target = puzzle.goal->figure();
        const Figure flat = flatFigureOf(sheetOf(*puzzle.goal));
        const Box box = target.bounds().united(flat.bounds());
        // No paper is laid on a pattern's picture, so it need not be of the real size.
        const double share = traitsOf(puzzle.goal->mode()).endsInCut ? 0.4 : 1;
        const double eighth = share * eighthInMillimetres(sheetOf(*puzzle.goal)) * Pages::kMillimetre;
        const QSizeF size(box.width() * eighth, box.height() * eighth);
        const bool fitsBeside = pages_.width() - size.width() >= kLeastNoteWidth;
        const Viewport view =
            centredIn(fitsBeside ? takeBeside(blurb, size) : takeUnder(blurb, size.height()), box, eighth);
        printTargetOnSheet(pages_.painter(), puzzle, view);
    }

    void printGrids(const Puzzle& puzzle, const Blurb& blurb) {
        const Figure target = puzzle.goal->figure();
        const Figure sheet = puzzle.goal->start()->figure();
        const double between = 3 * kSpace;
        const double scale = std::min(
            kLargestCell, (pages_.width() - between) / (sheet.bounds().width() + target.bounds().width()));
        const QRectF frame = takeUnder(blurb, sheet.bounds().height() * scale);
        printSheetAndTarget(pages_.painter(), *puzzle.goal, frame, scale, between);
    }

    void printAnswer(const Puzzle& puzzle, const QString& name) { printDiagrams(pages_, name, puzzle); }

    const std::vector<Puzzle>& puzzles_;
    std::stop_token stop_;
    PrintLayout layout_;
    QString title_;
    Pages pages_;
};

} // namespace

QByteArray bookletOf(const Pack& pack, const ExportOptions& options) {
    return Booklet(pack, options).print(options.part);
}

} // namespace orime
