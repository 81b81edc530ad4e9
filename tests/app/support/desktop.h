#pragma once

#include <QPoint>
#include <QProcess>

namespace orime::test {

/// A program that is ended along with this object.
class Process : public QProcess {
public:
    /// Its standard error is read with its output. Throws if it does not start.
    Process(const QString& program, const QStringList& arguments, const QProcessEnvironment& environment);
    ~Process() override;

    /// Reads lines until one has the text, and returns that. Throws if none comes.
    QString awaitLine(const QString& text);
};

/// An X server of its own, with a real pointer.
class Desktop {
public:
    Desktop();

    /// What a program needs to open its window here.
    const QProcessEnvironment& environment() const { return environment_; }

    /// Runs xdotool. Throws if it fails.
    void xdotool(const QString& arguments) const;

    /// Puts the game's window at the top left, at its least size, with the keyboard's focus.
    void placeGame() const;

    void drag(QPoint from, QPoint to) const;

private:
    QProcessEnvironment environment_;
    Process server_;
};

} // namespace orime::test
