#pragma once

#include <QObject>

#include "app/render/theme.h"

// The one place that knows about particular desktops.
namespace orime {

/// False where a window could not be opened, and Qt would abort. Ask before there is an application.
bool hasDisplay();

/// Whether the system is light or dark. Make it before any theme is applied, since that hides the system's
/// palette.
class SystemScheme : public QObject {
    Q_OBJECT

public:
    SystemScheme();

    Scheme scheme() const { return scheme_; }
    void setDark(bool isDark);

signals:
    void changed();

private:
    Scheme scheme_ = Scheme::Light;
};

} // namespace orime
