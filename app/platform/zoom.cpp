#include "app/platform/zoom.h"

#include <private/qhighdpiscaling_p.h>

namespace orime {

void setZoom(double zoom) {
    // Qt's public way to set this factor is the variable, which it reads once, before the desktop's font is
    // known.
    const double asked = qEnvironmentVariable("QT_SCALE_FACTOR").toDouble();
    QHighDpiScaling::setGlobalFactor(zoom * (asked > 0 ? asked : 1));
}

} // namespace orime
