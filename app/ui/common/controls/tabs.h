#pragma once

#include <QPointer>
#include <QTabBar>

namespace orime {

/// Tabs as plain words, with a line under the one that is open.
class Tabs : public QTabBar {
public:
    /// The name is for screen readers.
    Tabs(const QString& name, const QStringList& titles, int current);

    /// Where the Down key leads, if not to the next in the order of Tab.
    void setBelow(QWidget* below) { below_ = below; }

    /// Puts a dot on a tab that has something to tell.
    void setFlagged(int tab, bool isFlagged);

protected:
    QSize tabSizeHint(int index) const override;
    QSize minimumTabSizeHint(int index) const override { return tabSizeHint(index); }
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    /// A page that scrolls must not change its tab on the way.
    void wheelEvent(QWheelEvent* event) override;

private:
    QStringList titles_;
    QPointer<QWidget> below_;
};

} // namespace orime
