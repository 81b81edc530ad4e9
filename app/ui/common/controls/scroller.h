#pragma once

#include <QAbstractScrollArea>
#include <QVBoxLayout>

namespace orime {

/// Gives its content all of its room, and scrolls, by wheel, finger or focus, only where even the content's
/// least size does not fit. Every screen and dialog has one, so that large text cuts nothing off. QScrollArea
/// would scroll as soon as wrapped content lacks its preferred height.
class Scroller : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit Scroller(QVBoxLayout* column = new QVBoxLayout);
    explicit Scroller(QWidget* content);

    /// Makes each scroller round the keyboard's focus show it. Of a list, that is its current item.
    static void revealFocus();
    /// Makes each scroller round the widget show it.
    static void reveal(const QWidget& widget);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    QVBoxLayout* column() const { return column_; }

    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void scrollContentsBy(int across, int down) override;

private:
    QSize leastSizeIn(int width) const;
    void arrange();

    QWidget* content_;
    QVBoxLayout* column_;
};

/// Gives any view that look: no frame or ground of its own, a slim bar, and scrolling by finger.
void makeSlim(QAbstractScrollArea& area);

} // namespace orime
