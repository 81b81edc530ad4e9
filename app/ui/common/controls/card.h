#pragma once

#include <QVBoxLayout>
#include <QWidget>

namespace orime {

/// A rounded panel, with an optional small caption above its content.
class Card : public QWidget {
public:
    explicit Card(const QString& caption = {}, QWidget* parent = nullptr);

    QVBoxLayout* content() const { return content_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QVBoxLayout* content_;
};

void paintCard(QPainter& painter, const QRectF& rect);

} // namespace orime
