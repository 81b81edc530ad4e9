#include "app/player/progress/mode_names.h"

#include <array>

#include <QCoreApplication>

namespace orime {
namespace {

using Names = std::array<const char*, kModes.size()>;

QString translated(const Names& names, Mode mode) {
    return QCoreApplication::translate("Modes", names[static_cast<std::size_t>(mode)]);
}

} // namespace

QString titleOf(Mode mode) {
    return translated({QT_TRANSLATE_NOOP("Modes", "Shape"), QT_TRANSLATE_NOOP("Modes", "Colour")}, mode);
}

QString dailyTitleOf(Mode mode) {
    return translated(
        {QT_TRANSLATE_NOOP("Modes", "Today’s shape"), QT_TRANSLATE_NOOP("Modes", "Today’s colours")}, mode);
}

} // namespace orime
