#pragma once

#include <QScrollArea>

namespace orime {

/// Scrolls its content up and down, by wheel, finger or focus, with a slim bar.
class Scroller : public QScrollArea {
public:
    explicit Scroller(QWidget* content, QWidget* parent = nullptr);
};

/// Gives any view that look: no frame or ground of its own, a slim bar, and scrolling by finger.
void makeSlim(QAbstractScrollArea& area);

} // namespace orime
