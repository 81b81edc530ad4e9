#pragma once

#include <QDateTime>

#include "generator/content/calendar.h"

namespace orime {

Date toDate(QDate date);
QDate toQDate(Date date);

/// The player's wall clock.
class Clock {
public:
    virtual ~Clock() = default;

    /// In the player's time zone.
    virtual QDateTime now() const = 0;

    Date today() const { return toDate(now().date()); }
};

class SystemClock final : public Clock {
public:
    QDateTime now() const override { return QDateTime::currentDateTime(); }
};

} // namespace orime
