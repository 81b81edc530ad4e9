#pragma once

#include <functional>
#include <string>

#include <QElapsedTimer>
#include <QProcess>

// What the tests' own servers have in common.
namespace orime::test {

inline constexpr int kPatienceMs = 60'000;

/// One on loopback that no other test or connection is given, for as long as this process runs.
quint16 freePort();

/// Waits until loopback takes connections on that port; throws with the process's output if it never does.
void awaitPort(quint16 port, QProcess& process);

/// The process gets that signal when the test ends, however it ends. It never runs as root if `dropsRoot`.
void tieToTest(QProcess& process, int signal, bool dropsRoot = false);

/// Gives a folder to the user that `dropsRoot` runs as.
void handOver(const QString& folder);

/// Nothing if it cannot be read.
std::string bytesOf(const QString& path);

/// Of every file in and under a folder.
std::string bytesUnder(const QString& folder);

QElapsedTimer startedTimer();

/// Runs the event loop until the condition holds; false if it never does.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

} // namespace orime::test
