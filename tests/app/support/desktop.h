#pragma once

#include <QPoint>
#include <QProcess>
#include <QRect>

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
    explicit Desktop(QSize screen = {1280, 800});

    /// What a program needs to open its window here.
    const QProcessEnvironment& environment() const { return environment_; }

    /// Runs xdotool, and gives what it prints. Throws if it fails.
    QString xdotool(const QString& arguments) const;

    /// The pixels that the game's window covers.
    QRect placeOfGame() const;
    void moveGameTo(const QRect& place) const;

    /// Puts the game's window at the top left, at its least size, with the keyboard's focus.
    void placeGame() const;

    void drag(QPoint from, QPoint to) const;

private:
    QProcessEnvironment environment_;
    Process server_;
};

} // namespace orime::test
