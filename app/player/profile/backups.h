#pragma once

#include <functional>

#include <QObject>
#include <QTimer>

#include "app/player/records/clock.h"
#include "app/player/records/transfer.h"

namespace orime {

class Store;

/// Backs a profile up and restores it, on the profile's thread. Each `done` runs on this one, unless its
/// context has gone.
class Backups : public QObject {
    Q_OBJECT

public:
    using Done = std::function<void(const Transfer&)>;

    Backups(Store& store, const Clock& clock);

    /// Makes today's automatic backup now. One follows a start, a win or a change in the studio by itself.
    void makeAutomatic();

    /// A fault leaves the path as it was.
    void backUp(const QString& path, QObject* context, const Done& done);

    /// Changes nothing.
    void inspect(const QString& path, QObject* context, const std::function<void(const BackupOwner&)>& done);

    /// It is all or nothing, and keeps the present profile aside. The profile is reloaded before `done`.
    void restore(const QString& path, Restoring how, Identity identity, QObject* context, const Done& done);

private:
    void planAutomatic();
    static QString cannotRestore(const QString& path, const QString& cause);

    Store& store_;
    const Clock& clock_;
    QTimer nextAutomatic_;
    QString toldOfAutomatic_;
};

} // namespace orime
