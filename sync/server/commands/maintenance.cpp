// The commands that look after a database.
#include <iostream>

#include <QTemporaryDir>

#include "geometry/input_error.h"
#include "sync/server/commands/audit.h"
#include "sync/server/commands/commands.h"
#include "sync/server/rules/alias.h"

namespace orime::server {
namespace {

namespace fs = std::filesystem;

/// A mistyped name must not make a new database, and then report on that.
Location existing(const Location& location) {
    const auto* file = std::get_if<fs::path>(&location);
    if ((file != nullptr && !fs::exists(*file)) || !Store(location).exists()) {
        throw InputError("there is no database at " + describe(location));
    }
    Store(location).migrate();
    return location;
}

} // namespace

bool auditDatabase(const Options& options) {
    Store store(existing(options.database()));
    int faults = 0;
    const int results = audit(store, [&](const std::string& fault) {
        ++faults;
        std::cout << fault << '\n';
    });
    std::cout << "daily results checked: " << results << "; faults: " << faults << '\n';
    return faults == 0;
}

void backUp(const Options& options, const fs::path& folder) {
    Store store(existing(options.database()));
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
    store.snapshotTo(Options::databaseIn(partial));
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
    const Location source = existing(Options::databaseIn(options.data));
    Store(source).copyTo(target);
    std::cout << "copied " << describe(source) << " to " << describe(target) << '\n';
}

void removePlayer(const Options& options, const std::string& alias) {
    Store store(existing(options.database()));
    const std::optional<Player> player = store.playerWithAlias(tidyAlias(alias));
    if (!player) {
        throw InputError("no player has the alias \"" + alias + '"');
    }
    store.write({player->publicKey}, [&] { store.erase(*player); });
    std::cout << "removed " << player->alias << ", with every result\n";
}

} // namespace orime::server
