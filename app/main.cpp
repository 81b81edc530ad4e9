#include <thread>

#include <QApplication>
#include <QFileInfo>
#include <QFontDatabase>
#include <QTimer>

#include "app/logging.h"
#include "app/main_window.h"
#include "app/options.h"
#include "app/platform/memory.h"
#include "app/player/records/level_keys.h"
#include "app/single_instance.h"
#include "app/terminal/terminal.h"

namespace orime {
namespace {

int refuse(const std::string& cause) {
    reportFault("orime: " + cause);
    return 1;
}

int saveScreenshot(MainWindow& window, const std::string& path) {
    window.resize(MainWindow::kFirstSize);
    QEventLoop waiting;
    if (Importer& importer = window.router().player().importer(); importer.isOpening()) {
        Opened opened;
        QObject::connect(&importer, &Importer::opened, &waiting, [&](const Opened& read) {
            opened = read;
            waiting.quit();
        });
        waiting.exec();
        if (!opened.puzzle && !opened.pack && !opened.invitation) {
            return refuse(opened.fault.toStdString());
        }
    }
    // The theme, the layout and the first answers from workers all arrive as events.
    QTimer::singleShot(std::chrono::milliseconds(600), &waiting, &QEventLoop::quit);
    waiting.exec();
    return window.picture().save(QString::fromStdString(path))
               ? 0
               : refuse("cannot save " + path +
                        ": it needs a folder that can be written, and an ending such as .png");
}

Launch launchOf(const Options& options) {
    const QString puzzle = QString::fromStdString(options.puzzle);
    return {.player = QString::fromStdString(options.player),
            .puzzle = QFileInfo::exists(puzzle) ? QFileInfo(puzzle).absoluteFilePath() : puzzle,
            .join = QString::fromStdString(options.join)};
}

int run(const Options& options, const QString& folder) {
    qInfo().noquote() << "Orime" << ORIME_VERSION << "on Qt" << qVersion() << QGuiApplication::platformName();

    const Launch launch = launchOf(options);
    SingleInstance instance(folder);
    // A screenshot shows its own first screen, whether or not the game is running.
    switch (options.screenshot.empty() ? instance.claim(launch) : SingleInstance::Claim::First) {
        case SingleInstance::Claim::HandedOver:
            return 0;
        case SingleInstance::Claim::Unanswered:
            return refuse("the game is running with this profile already, and does not answer");
        case SingleInstance::Claim::First:
            break;
    }

    const SystemClock clock;
    const Roster roster(folder);
    MainWindow window(folder, launch.player.isEmpty() ? roster.latest() : roster.findOrAdd(launch.player),
                      clock);
    QObject::connect(&instance, &SingleInstance::launched, &window, [&window](const Launch& later) {
        window.setWindowState(window.windowState() & ~Qt::WindowMinimized);
        window.raise();
        window.activateWindow();
        window.router().launch(later);
    });
    window.router().launch(launch);
    window.show();
    return options.screenshot.empty() ? QApplication::exec() : saveScreenshot(window, options.screenshot);
}

} // namespace
} // namespace orime

int main(int argc, char** argv) {
    orime::keepMemorySmall();
    [[maybe_unused]] const orime::Terminal terminal;
    const auto options = orime::Options::parse(argc, argv);
    if (options.exitCode) {
        return *options.exitCode;
    }
    if (!options.screenshot.empty()) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    } else if (!orime::hasDisplay()) {
        return orime::refuse("there is no display to open a window on; orime-cli and --screenshot need none");
    }
    QApplication::setApplicationName(QStringLiteral("orime"));
    QApplication::setApplicationVersion(QStringLiteral(ORIME_VERSION));
    QApplication::setDesktopFileName(QStringLiteral("orime"));
    const QString folder =
        options.profile.empty() ? orime::Profile::standardFolder() : QString::fromStdString(options.profile);
    orime::startLogging(folder, options.verbose);
    const std::jthread loadingLevels(orime::loadLevels); // while Qt waits for the display
    const QApplication application(argc, argv);
    // Listing the fonts is a seventh of the start, so it runs while the profile opens.
    const std::jthread listingFonts([] { QFontDatabase::families(); });
    try {
        return orime::run(options, folder);
    } catch (const std::runtime_error& error) {
        return orime::refuse(error.what());
    }
}
