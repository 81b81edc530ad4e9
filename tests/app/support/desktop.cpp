#include "tests/app/support/desktop.h"

#include <stdexcept>

#include "app/main_window.h"

namespace orime::test {
namespace {

constexpr int kMostMilliseconds = 60000;

} // namespace

Process::Process(const QString& program, const QStringList& arguments,
                 const QProcessEnvironment& environment) {
    setProcessEnvironment(environment);
    setProcessChannelMode(MergedChannels);
    start(program, arguments);
    if (!waitForStarted(kMostMilliseconds)) {
        throw std::runtime_error("cannot start " + program.toStdString());
    }
}

Process::~Process() {
    terminate();
    waitForFinished();
}

QString Process::awaitLine(const QString& text) {
    while (canReadLine() || waitForReadyRead(kMostMilliseconds)) {
        if (const QString line = canReadLine() ? readLine() : ""; !line.isEmpty() && line.contains(text)) {
            return line.trimmed();
        }
    }
    throw std::runtime_error(program().toStdString() + " never said \"" + text.toStdString() + '"');
}

Desktop::Desktop(QSize screen)
    : environment_(QProcessEnvironment::systemEnvironment()),
      server_("Xvfb",
              {"-displayfd", "1", "-screen", "0",
               QString("%1x%2x24").arg(screen.width()).arg(screen.height()), "-nolisten", "tcp", "-noreset"},
              environment_) {
    // It prints the number of a free display once it is ready, perhaps after warnings.
    bool isNumber = false;
    int display = 0;
    while (!isNumber) {
        display = server_.awaitLine({}).toInt(&isNumber);
    }
    environment_.insert("DISPLAY", ':' + QString::number(display));
    environment_.insert("QT_QPA_PLATFORM", "xcb");
}

QString Desktop::xdotool(const QString& arguments) const {
    Process tool("xdotool", arguments.split(' '), environment_);
    if (!tool.waitForFinished(kMostMilliseconds) || tool.exitCode() != 0) {
        throw std::runtime_error("xdotool " + arguments.toStdString() + " failed");
    }
    return tool.readAll().trimmed();
}

QRect Desktop::placeOfGame() const {
    const QStringList lines =
        xdotool("search --sync --onlyvisible --name ^Orime$ getwindowgeometry --shell").split('\n');
    const auto number = [&](int line) { return lines.at(line).section('=', 1).toInt(); };
    return {number(1), number(2), number(3), number(4)};
}

void Desktop::moveGameTo(const QRect& place) const {
    xdotool(QString("search --sync --onlyvisible --name ^Orime$ windowmove %1 %2 windowsize %3 %4 sleep 1")
                .arg(place.x())
                .arg(place.y())
                .arg(place.width())
                .arg(place.height()));
}

void Desktop::placeGame() const {
    xdotool(QString("search --sync --onlyvisible --name ^Orime$ windowmove 0 0 windowsize --sync %1 %2 "
                    "windowfocus --sync sleep 1")
                .arg(MainWindow::kLeastSize.width())
                .arg(MainWindow::kLeastSize.height()));
}

void Desktop::drag(QPoint from, QPoint to) const {
    const auto moveTo = [](QPoint at) {
        return QString("mousemove %1 %2 sleep 0.1").arg(at.x()).arg(at.y());
    };
    xdotool(
        QStringList{moveTo(from), "mousedown 1", moveTo((from + to) / 2), moveTo(to), "mouseup 1 sleep 0.5"}
            .join(' '));
}

} // namespace orime::test
