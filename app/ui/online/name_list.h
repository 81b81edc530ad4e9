#pragma once

#include <QButtonGroup>

#include "app/ui/common/controls/scroller.h"

namespace orime {

/// Names that people chose, one under another, of which one can be picked. Each is shown as it is.
class NameList : public Scroller {
    Q_OBJECT

public:
    /// The name is for screen readers.
    explicit NameList(const QString& name);

    /// With -1 none is picked. It does not emit picked().
    void setNames(const QStringList& names, int current);
    /// Makes it as high as its names, up to a few; for a dialog.
    void fitHeight();
    int current() const { return tiles_->checkedId(); }

signals:
    void picked(int index);

private:
    QButtonGroup* tiles_;
    QStringList names_;
};

} // namespace orime
