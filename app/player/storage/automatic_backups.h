#pragma once

#include <functional>
#include <optional>

#include <QDate>
#include <QDir>

#include "generator/content/calendar.h"

namespace orime {

/// A path in that folder for a file that sorts after all the others, whatever the player's clock says.
QString nextNumberedFile(const QString& folder, const QString& name);

/// The folder `backups/`. No backup is replaced or dropped while it holds the last whole copy of a key or of
/// the membership.
class AutomaticBackups {
public:
    explicit AutomaticBackups(QString folder) : folder_(std::move(folder)) {}

    QStringList newestFirst() const;
    static QDate dayOf(const QString& path);

    /// Has that day's backup written to a path, and drops those that are no longer needed.
    void add(Date day, const std::function<void(const QString& path)>& write) const;

    /// The newest whole copy of a file of `sync/`.
    std::optional<QByteArray> find(const QString& name) const;

private:
    QString folder_;
};

} // namespace orime
