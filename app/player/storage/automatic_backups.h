#pragma once

#include <functional>

#include <QDate>
#include <QDir>

#include "generator/content/calendar.h"

namespace orime {

/// A path in that folder for a file that sorts after all the others, whatever the player's clock says.
QString nextNumberedFile(const QString& folder, const QString& name);

/// The folder `backups/`, with one backup for each of the last few days of play.
class AutomaticBackups {
public:
    explicit AutomaticBackups(QString folder) : folder_(std::move(folder)) {}

    QStringList newestFirst() const;
    static QDate dayOf(const QString& path);

    /// Has that day's backup written to a path, and drops those that are no longer needed.
    void add(Date day, const std::function<void(const QString& path)>& write) const;

private:
    QString folder_;
};

} // namespace orime
