#include "app/ui/puzzles/sheet_choice.h"

#include <algorithm>

#include <QPainter>
#include <QSignalBlocker>

#include "app/input/sheet_titles.h"
#include "app/render/figure_painter.h"
#include "app/render/theme.h"
#include "generator/modes/registry.h"
#include "geometry/figure/cover.h"

namespace orime {
namespace {

class SheetTile : public RadioTile {
public:
    explicit SheetTile(Sheet sheet) : flat_(silhouettesOf(sheet.region())) {
        setAccessibleName(titleOf(sheet));
        setToolTip(titleOf(sheet));
    }

    QSize sizeHint() const override { return {kTouchSize, RadioTile::sizeHint().height()}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override {
        RadioTile::paintEvent(event);
        const Box box = flat_.bounds();
        const double scale = box.width() > kSquareSize ? 2 : 3;
        const QPointF origin =
            QPointF(QPoint(width() / 2, height() / 2)) - QPointF(box.centre().x, -box.centre().y) * scale;
        QPainter painter(this);
        painter.setOpacity(isEnabled() ? 1 : 0.35);
        paintFigure(painter, flat_, {scale, origin}, isChecked() ? theme().onAccent : theme().ink);
    }

private:
    Figure flat_;
};

QList<RadioTile*> tilesOfSheets() {
    QList<RadioTile*> tiles;
    for (const Sheet sheet : kSheets) {
        tiles << new SheetTile(sheet);
    }
    return tiles;
}

} // namespace

SheetChoice::SheetChoice(Sheet chosen) : RadioGroup(tr("Sheet"), tilesOfSheets(), chosen.number()) {}

void SheetChoice::offerFor(Mode mode) {
    setEnabled(sheetsOf(mode).size() > 1);
    if (std::ranges::count(sheetsOf(mode), sheet()) == 0) {
        const QSignalBlocker quiet(this);
        setCurrent(Sheet::square().number());
    }
}

} // namespace orime
