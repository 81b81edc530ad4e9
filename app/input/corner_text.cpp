#include "app/input/corner_text.h"

#include <cmath>
#include <string>

#include <QRegularExpression>
#include <QStringList>

#include "generator/formats/safe_name.h"
#include "geometry/input_error.h"

namespace orime {

QString textOfCorners(const Ring& corners) {
    QStringList pairs;
    for (const Point corner : corners) {
        pairs.append(QStringLiteral("%1,%2").arg(corner.x).arg(corner.y));
    }
    return pairs.join(u' ');
}

Ring parseCorners(const QString& text) {
    static const QRegularExpression between(QStringLiteral(R"([\s,;()\[\]]+)"));
    static const QRegularExpression dash(QStringLiteral(R"([\p{Pd}\x{2212}])"));
    const QStringList numbers = text.normalized(QString::NormalizationForm_KC)
                                    .replace(dash, QStringLiteral("-"))
                                    .split(between, Qt::SkipEmptyParts);
    Ring corners;
    const auto numberAt = [&](qsizetype place) {
        constexpr qsizetype kLongestShown = 20;
        bool isNumber = false;
        const double number = numbers.value(place).toDouble(&isNumber);
        if (!isNumber || !std::isfinite(number)) {
            throw InputError(
                "corner " + std::to_string(corners.size() + 1) + " of the outline: " +
                (place < numbers.size()
                     ? '"' + safeName(numbers[place].left(kLongestShown).toStdString()) + "\" is not a number"
                     : "it has an x, but no y"));
        }
        return number;
    };
    for (qsizetype place = 0; place < numbers.size(); place += 2) {
        corners.push_back({numberAt(place), numberAt(place + 1)});
    }
    return corners;
}

} // namespace orime
