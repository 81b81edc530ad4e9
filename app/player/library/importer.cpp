#include "app/player/library/importer.h"

namespace orime {

Importer::Importer(PuzzleLibrary& library) : library_(library) {
    patience_.setSingleShot(true);
    patience_.setInterval(std::chrono::milliseconds(400));
    connect(&patience_, &QTimer::timeout, this, &Importer::slow);
}

void Importer::open(const QStringList& sources) {
    patience_.start();
    reading_.run([sources, folder = library_.folder()](
                     const std::stop_token& stop) { return openSources(sources, folder, stop); },
                 [this](const Opened& read) {
                     patience_.stop();
                     if (read.pack) {
                         library_.adopt(read.pack);
                     }
                     emit opened(read);
                 });
}

void Importer::cancel() {
    patience_.stop();
    reading_.cancel();
}

} // namespace orime
