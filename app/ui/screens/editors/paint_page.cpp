#include "app/ui/screens/editors/paint_page.h"

#include <QButtonGroup>
#include <QShortcut>

#include "app/render/figure_painter.h"
#include "app/ui/board/description.h"
#include "app/ui/common/controls/button.h"
#include "app/ui/common/controls/flow_row.h"
#include "app/ui/common/controls/label.h"
#include "app/ui/common/controls/radio_group.h"
#include "app/ui/common/speech.h"

namespace orime {
namespace {

class Swatch : public RadioTile {
public:
    explicit Swatch(char colour) : cell_(figureOf(ColourSheet({std::string(1, colour)}))) {
        setFixedSize(kTouchSize + 8, kTouchSize + 8);
        setAccessibleName(Description::nameOf(dyeOf(colour)));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paintTile(painter, *this, isChecked() ? theme().ink : theme().card, theme().border);
        paintFigure(painter, cell_, Viewport::fitting(cell_.bounds(), rect().adjusted(8, 8, -8, -8)), {});
    }

private:
    Figure cell_;
};

} // namespace

PaintPage::PaintPage(const ColourSheet& sheet, QWidget* parent)
    : QWidget(parent), canvas_(new SheetCanvas(sheet)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(canvas_, 1);
    column->addLayout(makeDyes());
    auto* sizes = new FlowRow;
    column->addLayout(sizes);
    sizes->addStretch();
    addStepper(sizes, tr("Columns: %1"), tr("Fewer columns"), tr("More columns"), {1, 0});
    sizes->addSpacing(kGap);
    addStepper(sizes, tr("Rows: %1"), tr("Fewer rows"), tr("More rows"), {0, 1});
    sizes->addStretch();
    setFocusProxy(canvas_);
}

QLayout* PaintPage::makeDyes() {
    auto* row = new FlowRow;
    auto* group = new QButtonGroup(this);
    row->setSpacing(6);
    row->addStretch();
    for (int dye = 0; dye < kColourCount; ++dye) {
        auto* swatch = new Swatch(static_cast<char>('A' + dye));
        new QShortcut(Qt::Key_1 + dye, swatch, swatch, &Swatch::click);
        swatch->setChecked(dye == 0);
        group->addButton(swatch, dye);
        row->addWidget(swatch);
    }
    row->addStretch();
    connect(group, &QButtonGroup::idToggled, this,
            [this, group] { canvas_->setBrush(static_cast<char>('A' + group->checkedId())); });
    return row;
}

void PaintPage::addStepper(QHBoxLayout* sizes, const QString& format, const QString& fewer,
                           const QString& more, QPoint step) {
    auto* row = new QHBoxLayout;
    sizes->addLayout(row);
    auto* count = new Label;
    const auto size = [this] { return QPoint(canvas_->sheet().width(), canvas_->sheet().height()); };
    const auto addButton = [&](const QString& sign, const QString& name, QPoint change) {
        auto* button = new Button(sign);
        button->setAccessibleName(name);
        button->setFixedWidth(kTouchSize);
        connect(button, &Button::clicked, this, [this, size, change, count] {
            const QPoint wanted = size() + change;
            canvas_->resizeSheet(wanted.x(), wanted.y());
            announce(this, count->text());
        });
        row->addWidget(button);
    };
    addButton(QStringLiteral("−"), fewer, -step);
    row->addWidget(count);
    addButton(QStringLiteral("+"), more, step);

    count->setAlignment(Qt::AlignCenter);
    count->setMinimumWidth(count->fontMetrics().horizontalAdvance(format.arg(kMaxColourSide)) + 4);
    const auto refresh = [=] { count->setText(format.arg(QPoint::dotProduct(size(), step))); };
    connect(canvas_, &SheetCanvas::sheetChanged, this, refresh);
    refresh();
}

} // namespace orime
