#include "tests/profile/support/transfers.h"

#include <QEventLoop>

#include "geometry/input_error.h"

namespace orime::test {
namespace {

template <typename Outcome, typename Begin>
Outcome awaited(const Begin& begin) {
    QEventLoop loop;
    Outcome outcome;
    begin(&loop, [&](const Outcome& told) {
        outcome = told;
        loop.quit();
    });
    loop.exec();
    if (!outcome.fault.isEmpty()) {
        throw InputError(outcome.fault.toStdString());
    }
    return outcome;
}

} // namespace

QStringList backUpTo(Profile& profile, const QString& path) {
    return awaited<Transfer>(std::bind_front(&Backups::backUp, &profile.backups(), path)).notes;
}

QStringList restoreFrom(Profile& profile, const QString& path, Restoring how, Identity identity) {
    return awaited<Transfer>(std::bind_front(&Backups::restore, &profile.backups(), path, how, identity))
        .notes;
}

BackupOwner ownerOf(Profile& profile, const QString& path) {
    return awaited<BackupOwner>(std::bind_front(&Backups::inspect, &profile.backups(), path));
}

} // namespace orime::test
