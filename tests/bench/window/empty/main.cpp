// The baseline for the game's start and memory: a window of the same size with nothing in it.
// With --word it has one label, which shows what any text costs.
#include <cstdio>

#include <QApplication>
#include <QLabel>
#include <QTimer>
#include <QWidget>

namespace {

class EmptyWindow : public QWidget {
protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QTimer::singleShot(0, this, [] { std::fputs("First frame\n", stderr); });
    }
};

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    EmptyWindow window;
    if (QApplication::arguments().contains("--word")) {
        new QLabel("Orime", &window);
    }
    window.resize(1200, 752);
    window.show();
    return QApplication::exec();
}
