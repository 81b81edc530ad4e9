#pragma once

#include <QObject>

namespace orime {

/// On a layout with no Latin letters, such as Russian, Greek, Hebrew or Arabic, a key acts as the letter that
/// a US keyboard has in its place. What it types stays as it is. Install this on the application.
class LetterKeyFilter : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace orime
