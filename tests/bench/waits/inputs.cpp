#include "tests/bench/waits/inputs.h"

#include <fstream>

#include <QImage>
#include <QPainter>

#include <nlohmann/json.hpp>

#include "generator/content/deal.h"
#include "generator/modes/registry.h"
#include "generator/puzzle/guide_goal.h"
#include "geometry/lattice_outline.h"
#include "geometry/notation.h"

namespace orime::test {

Puzzle Inputs::puzzle(Mode mode, int par) {
    return deal({.mode = mode, .par = par, .fresh = true}, random_).value();
}

Puzzle Inputs::unproven(Mode mode, int folds) {
    constexpr int kLeastArea = kSquareTriangles / 8;
    for (;;) {
        PositionPtr paper = puzzle(mode, 2).goal->start();
        Folds made;
        while (std::ssize(made) < folds && GuidePosition::of(*paper).outline().area() >= kLeastArea) {
            made.push_back(random_.pick(legalFolds(*paper)));
            paper = paper->after(made.back());
        }
        if (GuidePosition::of(*paper).outline().area() < kLeastArea) {
            continue;
        }
        const nlohmann::json file{{"mode", nameOf(mode)}, {"solution", toString(made)}};
        Puzzle drawn = parsePack(file.dump()).puzzles.at(0);
        if (!drawn.goal->start()->shortestFinish({.maxFolds = folds - 2}).folds) {
            return drawn;
        }
    }
}

Pack Inputs::pack(int puzzles) {
    Pack pack{.name = "Pack"};
    for (int place = 0; place < puzzles; ++place) {
        pack.puzzles.push_back(puzzle(kModes.at(place % kModes.size()), 3));
    }
    return pack;
}

QString Inputs::path(const QString& ending) {
    return folder_.filePath(QString::number(++files_) + '.' + ending);
}

QString Inputs::fileOf(const Pack& pack) {
    QString file = path("orime");
    std::ofstream(file.toStdString()) << puzzleFileOf(pack);
    return file;
}

QString Inputs::photo(int width) {
    QImage photo(width, width * 3 / 4, QImage::Format_RGB32);
    photo.fill(QColor::fromHsv(random_.below(360), 30, 235));
    QPolygon corners;
    const Puzzle shown = puzzle(Mode::Shape, 4);
    const Silhouette outline = outlineOf(GuideGoal::of(*shown.goal).outline());
    for (const Vertex corner : outline.rings().front()) {
        corners << QPoint(corner.x, corner.y);
    }
    QPainter painter(&photo);
    painter.setWindow(-14, -9, 45, 34); // the whole board, with a margin
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor::fromHsv(random_.below(360), 200, 150));
    painter.drawPolygon(corners);
    painter.end();
    QString file = path("jpg");
    photo.save(file);
    return file;
}

} // namespace orime::test
