#include "app/player/progress/mode_names.h"

#include <QCoreApplication>

#include "generator/modes/registry.h"

// The translations are in resources/translations/levels_*.ts, since lupdate does not read generator/.
namespace orime {

QString titleOf(Mode mode) {
    return QCoreApplication::translate("Modes", traitsOf(mode).title);
}

QString dailyTitleOf(Mode mode) {
    return QCoreApplication::translate("Modes", traitsOf(mode).dailyTitle);
}

} // namespace orime
