#include "app/input/causes.h"

#include <QCoreApplication>

#include "geometry/input_error.h"

namespace orime {

QString causeOf(const std::exception& error) {
    const auto* refusal = dynamic_cast<const InputError*>(&error);
    if (refusal == nullptr) {
        return QString::fromUtf8(error.what());
    }
    return QString::fromStdString(refusal->text().in(
        [](const char* id) { return QCoreApplication::translate("ErrorText", id).toStdString(); }));
}

} // namespace orime
