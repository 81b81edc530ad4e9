#pragma once

#include <QTimer>

#include "app/player/library/opening.h"

namespace orime {

/// Reads what was typed, pasted or dropped, off the window's thread, and puts any pack in the library.
class Importer : public QObject {
    Q_OBJECT

public:
    explicit Importer(PuzzleLibrary& library);

    /// See openSources(). It takes the place of any that is still being read.
    void open(const QStringList& sources);
    void cancel();
    bool isOpening() const { return reading_.isRunning(); }

signals:
    /// It is taking long enough to say so.
    void slow();
    void opened(const orime::Opened& opened);

private:
    PuzzleLibrary& library_;
    Background reading_;
    QTimer patience_;
};

} // namespace orime
