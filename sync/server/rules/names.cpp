#include "sync/server/rules/names.h"

#include <QString>

namespace orime::server {

std::string foldedName(const std::string& name) {
    std::u32string points = QString::fromStdString(name).toStdU32String();
    std::erase_if(points, [](char32_t point) { return QChar::category(point) == QChar::Other_Format; });
    // Qt folds letter by letter, so only by way of capitals does "ß" meet "SS".
    return QString::fromStdU32String(points)
        .normalized(QString::NormalizationForm_KD)
        .toUpper()
        .toCaseFolded()
        .simplified()
        .toStdString();
}

} // namespace orime::server
