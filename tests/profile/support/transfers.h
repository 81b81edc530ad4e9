#pragma once

#include "app/player/profile/profile.h"

// These run the event loop until the work is done. They give its notes, and throw its fault as InputError.
namespace orime::test {

QStringList backUpTo(Profile& profile, const QString& path);
QStringList restoreFrom(Profile& profile, const QString& path, Restoring how = Restoring::Replace,
                        Identity identity = Identity::Take);
BackupOwner ownerOf(Profile& profile, const QString& path);

} // namespace orime::test
