#include <cmath>

#include <QCoreApplication>
#include <QTemporaryDir>
#include <QTemporaryFile>

#include "app/player/progress/practice.h"
#include "app/player/progress/profile.h"
#include "tests/fuzz/fuzzing.h"

namespace orime::test {
namespace {

/// Restores it into a new profile, and reads what the screens would.
void tryBackup(std::string_view bytes, Restoring how) {
    QTemporaryFile file;
    require(file.open() && file.write(bytes.data(), std::ssize(bytes)) >= 0 && file.flush(), "scratch space");
    const QTemporaryDir folder;
    const SystemClock clock;
    Profile profile(folder.path(), clock);
    const auto restored = unlessRefused([&] {
        profile.restoreFrom(file.fileName(), how);
        return true;
    });
    const int wins = profile.statistics().result().wins;
    require(restored || wins == 0, "a refused backup changes nothing");
    if (const std::optional<PlayRequest> open = profile.newestOpen()) {
        profile.begin(*open);
    }
    profile.streak();
    profile.logsToSend(Date()).waitForFinished();
    for (const Mode mode : kModes) {
        profile.recentPractice(mode);
        profile.highestParWon(mode);
        profile.practised(mode).waitForFinished();
        profile.ratingHistory(mode).waitForFinished();
        require(std::isfinite(ratingAfterPractice(profile.practiceRating(mode), 2, kGivenUp).value),
                "a rating stays a number");
    }
}

} // namespace
} // namespace orime::test

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    static const QCoreApplication application(*argc, *argv);
    qInstallMessageHandler(
        [](QtMsgType /*type*/, const QMessageLogContext& /*context*/, const QString& /*text*/) {});
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    for (const auto how : {orime::Restoring::Replace, orime::Restoring::Merge}) {
        orime::test::tryBackup(orime::test::textOf(data, size), how);
    }
    return 0;
}
