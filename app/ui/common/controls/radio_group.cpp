#include "app/ui/common/controls/radio_group.h"

#include <QPainter>

#include "app/render/theme.h"
#include "app/ui/common/controls/button.h"
#include "app/ui/common/controls/flow_row.h"
#include "app/ui/common/controls/focus_ring.h"

namespace orime {
namespace {

QList<RadioTile*> tilesWith(const QStringList& texts) {
    QList<RadioTile*> tiles;
    for (const QString& text : texts) {
        tiles << new RadioTile(text);
    }
    return tiles;
}

} // namespace

RadioTile::RadioTile(const QString& text) : QRadioButton(text) {
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setFont(fontOf(TextStyle::Strong));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

QSize RadioTile::sizeHint() const {
    return sizeForText(*this);
}

QSize RadioTile::minimumSizeHint() const {
    return leastSizeForText(*this);
}

void RadioTile::keyPressEvent(QKeyEvent* event) {
    noteKeyboardUse(*this);
    QRadioButton::keyPressEvent(event);
}

void RadioTile::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& colours = theme();
    paintTile(painter, *this, isChecked() ? colours.accent : colours.card,
              isChecked() ? colours.accent : colours.border);
    painter.setPen(isChecked() ? colours.onAccent : colours.ink);
    painter.drawText(rect(), Qt::AlignCenter, text());
}

RadioGroup::RadioGroup(const QString& name, const QStringList& options, int current)
    : RadioGroup(name, tilesWith(options), current) {}

RadioGroup::RadioGroup(const QString& name, const QList<RadioTile*>& tiles, int current)
    : group_(new QButtonGroup(this)) {
    setAccessibleName(name);
    auto* row = new FlowRow(this);
    row->setContentsMargins({});
    row->setSpacing(6);
    for (RadioTile* tile : tiles) {
        tile->setAccessibleDescription(name);
        group_->addButton(tile, row->count());
        row->addWidget(tile);
    }
    row->addStretch();
    setCurrent(current);
    connect(group_, &QButtonGroup::idToggled, this, [this](int index, bool checked) {
        if (checked) {
            emit changed(index);
        }
    });
}

void RadioGroup::setCurrent(int index) {
    if (QAbstractButton* tile = group_->button(index)) {
        tile->setChecked(true);
    }
}

} // namespace orime
