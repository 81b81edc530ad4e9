#include <cmath>

#include <QCoreApplication>
#include <QEventLoop>
#include <QTemporaryDir>
#include <QTemporaryFile>

#include "app/player/profile/profile.h"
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
    QEventLoop waiting;
    bool restored = false;
    profile.backups().restore(file.fileName(), how, Identity::Take, &waiting, [&](const Transfer& transfer) {
        restored = transfer.fault.isEmpty();
        waiting.quit();
    });
    waiting.exec();
    const int wins = profile.wins().statistics().result().wins;
    require(restored || wins == 0, "a refused backup changes nothing");
    if (const std::optional<PlayRequest> open = profile.attempts().newestOpen()) {
        profile.attempts().begin(*open);
    }
    profile.attempts().setLogs();
    profile.wins().streak();
    profile.wins().logsToSend(Date()).waitForFinished();
    for (const Mode mode : kModes) {
        profile.practice().recentWins(mode);
        profile.wins().highestParWon(mode);
        profile.practice().practised(mode).waitForFinished();
        profile.practice().ratingHistory(mode).waitForFinished();
        require(std::isfinite(ratingAfterPractice(profile.practice().rating(mode), 2, kGivenUp).value),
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
