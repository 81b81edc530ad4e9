#pragma once

#include <QScrollArea>

namespace orime {

/// Scrolls its content up and down, by wheel, finger or focus, with a slim bar.
class Scroller : public QScrollArea {
public:
    explicit Scroller(QWidget* content, QWidget* parent = nullptr);
    ~Scroller() override;
};

} // namespace orime
