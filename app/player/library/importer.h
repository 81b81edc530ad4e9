#pragma once

#include <functional>

#include <QTimer>

#include "app/player/library/namesakes.h"
#include "app/player/library/opening.h"

namespace orime {

/// Reads what was typed, pasted or dropped, off the window's thread, and puts it in the library.
class Importer : public QObject {
    Q_OBJECT

public:
    explicit Importer(PuzzleLibrary& library);

    /// See openSources(). It takes the place of any that is still being read.
    void open(const QStringList& sources);
    /// See openPicture().
    void openPixels(const QImage& picture);
    void cancel();
    bool isOpening() const { return reading_.isRunning(); }

signals:
    /// It is taking long enough to say so.
    void slow();
    void opened(const orime::Opened& opened);
    /// After opened(). Both packs are kept, unless replaceOlder() is called.
    void corrected(const orime::Correction& correction);

private:
    void start(const std::function<Opened(const std::stop_token&)>& reading);
    void shelve(const Opened& read);

    PuzzleLibrary& library_;
    Background reading_;
    QTimer patience_;
};

} // namespace orime
