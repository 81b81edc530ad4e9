// The commands that check or copy a database.
#include <iostream>

#include <QTemporaryDir>

#include "geometry/input_error.h"
#include "sync/server/commands/audit.h"
#include "sync/server/commands/commands.h"
#include "sync/server/commands/reading.h"

namespace orime::server {

namespace fs = std::filesystem;

bool auditDatabase(const Options& options) {
    int faults = 0;
    Audited results;
    readAsLatest(options.database(), [&](Store& store) {
        results = audit(store, [&](const std::string& fault) {
            ++faults;
            std::cout << fault << '\n';
        });
    });
    std::cout << "daily results checked: " << results.dailies;
    if (results.inSets > 0) {
        std::cout << "; results in sets checked: " << results.inSets;
    }
    std::cout << "; faults: " << faults << '\n';
    return faults == 0;
}

void backUp(const Options& options, const fs::path& folder) {
    const Location source = options.database();
    versionOfExisting(source);
    const fs::path target = fs::absolute(folder / "").parent_path();
    if (fs::exists(target)) {
        throw InputError(target.string() + " is there already; name a new folder");
    }
    // It is for its owner alone, and is removed unless it has been renamed.
    const QTemporaryDir scratch(QString::fromStdU16String(target.u16string()) + ".partial-XXXXXX");
    if (!scratch.isValid()) {
        throw InputError("cannot make " + target.string() + ": " + scratch.errorString().toStdString());
    }
    const fs::path partial = scratch.path().toStdU16String();
    Store(source, Duty::Reading).snapshotTo(Options::databaseIn(partial));
    const Certificate files = options.certificate.empty() ? certificateIn(options.data)
                                                          : Certificate{options.certificate, options.key};
    const bool hasKey = !options.certificate.empty() || fs::exists(files.key);
    if (hasKey) {
        copyCertificate(files, partial);
    }
    fs::rename(partial, target);
    std::cout << "saved the database" << (hasKey ? " and the TLS key" : "") << " in " << target.string()
              << (hasKey ? "\n" : "; there is no TLS key in " + options.data + "\n");
}

void copyToPostgres(const Options& options) {
    const Location target = parsePostgresUrl(options.postgres);
    const Location source = Options::databaseIn(options.data);
    const int version = versionOfExisting(source);
    if (Store(target, Duty::Reading).version() <= version) {
        Store(source, Duty::Reading).copyTo(target);
    } else {
        // A newer server has already made its tables there.
        readAsLatest(source, [&](Store& store) { store.copyTo(target); });
    }
    std::cout << "copied " << describe(source) << " to " << describe(target) << '\n';
}

} // namespace orime::server
