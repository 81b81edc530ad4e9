#include <iostream>
#include <thread>

#include <QApplication>
#include <QFontDatabase>
#include <QIcon>
#include <QTimer>

#include "app/logging.h"
#include "app/main_window.h"
#include "app/options.h"
#include "app/player/library/opening.h"

namespace orime {
namespace {

int refuse(const std::string& cause) {
    std::cerr << "orime: " << cause << '\n';
    return 1;
}

int saveScreenshot(MainWindow& window, const std::string& path) {
    window.resize(MainWindow::kFirstSize);
    // The theme, the layout and the first answers from workers all arrive as events.
    QEventLoop settling;
    QTimer::singleShot(std::chrono::milliseconds(600), &settling, &QEventLoop::quit);
    settling.exec();
    return window.grab().save(QString::fromStdString(path))
               ? 0
               : refuse("cannot save " + path +
                        ": it needs a folder that can be written, and an ending such as .png");
}

int run(const Options& options, const QString& folder) {
    qInfo().noquote() << "Orime" << ORIME_VERSION << "on Qt" << qVersion() << QGuiApplication::platformName();

    const SystemClock clock;
    Profile profile(folder, clock);
    MainWindow window(profile, clock);
    const Opened opened = options.puzzle.empty() ? Opened()
                                                 : openSources({QString::fromStdString(options.puzzle)},
                                                               profile.puzzlesFolder(), {});
    if (!opened.puzzle && !opened.pack) {
        if (!opened.fault.isEmpty() && !options.screenshot.empty()) {
            return refuse(opened.fault.toStdString());
        }
        window.start();
    }
    window.workshop().present(opened);
    window.show();
    if (!options.join.empty()) {
        window.online().join(QString::fromStdString(options.join));
    }
    return options.screenshot.empty() ? QApplication::exec() : saveScreenshot(window, options.screenshot);
}

} // namespace
} // namespace orime

int main(int argc, char** argv) {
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
    const QApplication application(argc, argv);
    // Listing the fonts is a seventh of the start, so it runs while the profile opens.
    const std::jthread listingFonts([] { QFontDatabase::families(); });
    QApplication::setWindowIcon(QIcon(QStringLiteral(":/icons/orime-128.png")));
    return orime::run(options, folder);
}
