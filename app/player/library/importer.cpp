#include "app/player/library/importer.h"

#include "geometry/input_error.h"

namespace orime {

Importer::Importer(PuzzleLibrary& library) : library_(library) {
    patience_.setSingleShot(true);
    patience_.setInterval(std::chrono::milliseconds(400));
    connect(&patience_, &QTimer::timeout, this, &Importer::slow);
}

void Importer::open(const QStringList& sources) {
    start([sources](const std::stop_token& stop) { return openSources(sources, stop); });
}

void Importer::openPixels(const QImage& picture) {
    start([picture](const std::stop_token&) { return openPicture(picture); });
}

void Importer::start(const std::function<Opened(const std::stop_token&)>& reading) {
    patience_.start();
    reading_.run(reading, [this](const Opened& read) {
        patience_.stop();
        if (read.pack) {
            library_.adopt(read.pack, read.packFile);
        }
        emit opened(read);
        shelve(read);
    });
}

void Importer::shelve(const Opened& read) {
    if (read.pack && library_.isLoading()) {
        // Its namesakes may not be listed yet.
        connect(
            &library_, &PuzzleLibrary::changed, this, [this, read] { shelve(read); },
            Qt::SingleShotConnection);
        return;
    }
    try {
        if (read.puzzle) {
            library_.noteOpened(*read.puzzle);
        } else if (read.pack && read.fault.isEmpty() && library_.find(read.pack->id)) {
            const std::optional<Correction> correction = correctionBy(read.pack, library_);
            setApart(*read.pack, library_);
            emit library_.imported(read.pack->id);
            if (correction) {
                emit corrected(*correction);
            }
        }
    } catch (const InputError& error) {
        // What was opened can be played all the same, and its source is still there.
        qWarning("%s", error.what());
    }
}

void Importer::cancel() {
    patience_.stop();
    reading_.cancel();
}

} // namespace orime
