#pragma once

#include <QLineEdit>

namespace orime {

/// A line to type in. The name is for screen readers.
class TextField : public QLineEdit {
    Q_OBJECT

public:
    explicit TextField(const QString& name, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace orime
