#include <iostream>

#include <QApplication>
#include <QIcon>

#include "app/logging.h"
#include "app/main_window.h"
#include "app/options.h"
#include "app/screens/studio/opening.h"

namespace orime {
namespace {

int refuse(const std::string& cause) {
    std::cerr << "orime: " << cause << '\n';
    return 1;
}

int run(const Options& options) {
    const QString folder =
        options.profile.empty() ? Profile::standardFolder() : QString::fromStdString(options.profile);
    startLogging(folder, options.verbose);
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
    if (options.screenshot.empty()) {
        return QApplication::exec();
    }
    const bool saved = window.grab().save(QString::fromStdString(options.screenshot));
    return saved ? 0
                 : refuse("cannot save " + options.screenshot +
                          ": it needs a folder that can be written, and an ending such as .png");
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
    const QApplication application(argc, argv);
    QApplication::setWindowIcon(QIcon(QStringLiteral(":/icons/orime.png")));
    return orime::run(options);
}
