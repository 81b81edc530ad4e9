#pragma once

#include <QAbstractScrollArea>

namespace orime {

/// Gives its content all of its room, and scrolls only where even the content's least size does not fit.
/// Every screen and dialog has one, so that large text cuts nothing off.
class Overflow : public QAbstractScrollArea {
public:
    explicit Overflow(QLayout* content);
    ~Overflow() override;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void scrollContentsBy(int across, int down) override;

private:
    QSize leastSizeIn(int width) const;
    void arrange();
    void reveal(const QWidget* focused);

    QWidget* content_;
};

} // namespace orime
