#pragma once

#include <QBoxLayout>
#include <QWidget>

#include "app/ui/common/label.h"

namespace orime {

/// A page of the window: a way back, a title and a body.
class Screen : public QWidget {
    Q_OBJECT

public:
    /// With no title there is no header, as on the home screen.
    explicit Screen(const QString& title = {}, QWidget* parent = nullptr);

    void setTitle(const QString& title, const QString& subtitle = {});

    /// The row of the title. What is added goes to its right end.
    QHBoxLayout* header() const { return header_; }

    QVBoxLayout* body() const { return body_; }

signals:
    void backRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* top_;
    QHBoxLayout* header_;
    QVBoxLayout* body_;
    Label* title_;
    Label* subtitle_;
};

} // namespace orime
