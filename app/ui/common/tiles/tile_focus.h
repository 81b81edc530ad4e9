#pragma once

#include <vector>

#include <QObject>
#include <QWidget>

namespace orime {

/// Makes many tiles one stop for Tab. The arrow keys, Home and End move among those that can be pressed.
class TileFocus : public QObject {
public:
    using QObject::QObject;

    /// In reading order.
    void add(QWidget* tile);

    /// Where Tab lands.
    void setStop(QWidget* stop);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* reachedBy(int key, QWidget* from) const;

    std::vector<QWidget*> tiles_;
};

} // namespace orime
