#include "app/ui/online/name_list.h"

#include <QPainter>

#include "app/render/text_line.h"
#include "app/render/theme.h"
#include "app/ui/common/controls/radio_group.h"

namespace orime {
namespace {

/// The name is not its text, where an ampersand would make a shortcut.
class NameTile : public RadioTile {
public:
    explicit NameTile(const QString& name) { setAccessibleName(name); }

protected:
    void paintEvent(QPaintEvent* event) override {
        RadioTile::paintEvent(event);
        QPainter painter(this);
        writeLine(painter, rect().adjusted(kGap, 0, -kGap, 0), Qt::AlignVCenter, accessibleName(),
                  TextStyle::Strong, isChecked() ? theme().onAccent : theme().ink);
    }
};

} // namespace

NameList::NameList(const QString& name) : tiles_(new QButtonGroup(this)) {
    setAccessibleName(name);
    column()->setSpacing(6);
    column()->addStretch();
    connect(tiles_, &QButtonGroup::idToggled, this, [this](int index, bool isChecked) {
        if (isChecked) {
            emit picked(index);
        }
    });
}

void NameList::setNames(const QStringList& names, int current) {
    const QSignalBlocker quiet(tiles_);
    if (names != names_) {
        names_ = names;
        for (QAbstractButton* tile : tiles_->buttons()) {
            tiles_->removeButton(tile);
            tile->hide();
            tile->deleteLater(); // its own click may have brought us here
        }
        for (int index = 0; index < names.size(); ++index) {
            auto* tile = new NameTile(names[index]);
            tile->setAccessibleDescription(accessibleName());
            tiles_->addButton(tile, index);
            column()->insertWidget(index, tile);
        }
    }
    if (QAbstractButton* tile = tiles_->button(current)) {
        tile->setChecked(true);
    }
}

void NameList::fitHeight() {
    constexpr int kMostHeight = 220;
    setFixedHeight(std::min(kMostHeight, heightForWidth(width())));
}

} // namespace orime
