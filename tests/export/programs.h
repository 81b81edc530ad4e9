#pragma once

#include <QProcess>

#include <gtest/gtest.h>

namespace orime::test {

/// What a program of the system prints. It must succeed.
inline QByteArray outputOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    EXPECT_TRUE(process.waitForFinished(-1) && process.exitCode() == 0)
        << program.toStdString() << ": " << process.readAllStandardError().toStdString();
    return process.readAllStandardOutput();
}

} // namespace orime::test
