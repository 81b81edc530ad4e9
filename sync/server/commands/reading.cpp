#include "sync/server/commands/reading.h"

#include <QTemporaryDir>

#include "geometry/input_error.h"
#include "sync/server/commands/options.h"
#include "sync/server/store/schema.h"

namespace orime::server {

int versionOfExisting(const Location& location) {
    const int version = isMissingFile(location) ? 0 : Store(location, Duty::Reading).version();
    if (version == 0) {
        throw InputError("there is no database at " + describe(location));
    }
    return version;
}

void readAsLatest(const Location& location, const std::function<void(Store&)>& work) {
    Store original(location, Duty::Reading);
    if (versionOfExisting(location) == latestSchemaVersion()) {
        work(original);
        return;
    }
    const QTemporaryDir scratch;
    if (!scratch.isValid()) {
        throw InputError("cannot make a temporary folder for a copy of the older database: " +
                         scratch.errorString().toStdString());
    }
    const std::filesystem::path file = Options::databaseIn(scratch.path().toStdU16String());
    original.snapshotTo(file);
    Store copy{Location(file)};
    copy.migrate();
    work(copy);
}

} // namespace orime::server
