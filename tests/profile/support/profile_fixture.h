#pragma once

#include <optional>

#include <QCoreApplication>
#include <QDir>
#include <QOperatingSystemVersion>
#include <QTemporaryDir>

#include <gmock/gmock.h>

#include "app/player/storage/database.h"
#include "tests/profile/support/belongings.h"
#include "tests/profile/support/playing.h"

namespace orime::test {

/// It lets nobody delete an open file, or put ">" in a file's name.
inline constexpr bool kIsWindows = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;

/// A profile in a temporary folder, which can be closed, tampered with and opened again.
class WithProfile : public testing::Test {
protected:
    WithProfile() { reopen(); }

    void reopen() {
        profile.reset();
        profile.emplace(folder(), clock);
        notices.clear();
        QObject::connect(&*profile, &Profile::noticed, &*profile,
                         [this](const QString& notice) { notices << notice; });
    }

    QString folder() const { return scratch.filePath("my profile"); }
    QString databaseFile() const { return folder() + "/profile.db"; }

    /// Closes the profile, and runs a statement on its database.
    QVariant sql(const QString& statement) {
        profile.reset();
        return Database(databaseFile()).value(statement);
    }

    /// All that the player has been told since the opening.
    std::string told() {
        profile->flush();
        QCoreApplication::processEvents();
        return notices.join('\n').toStdString();
    }

    static QByteArray bytesOf(const QString& path) {
        QFile file(path);
        EXPECT_TRUE(file.open(QIODevice::ReadOnly)) << path.toStdString();
        return file.readAll();
    }

    static void writeFile(const QString& path, const QByteArray& bytes) {
        QDir().mkpath(QFileInfo(path).path());
        QFile file(path);
        ASSERT_TRUE(file.open(QIODevice::WriteOnly)) << path.toStdString();
        file.write(bytes);
    }

    QTemporaryDir scratch;
    const QString backup = scratch.filePath("it's mine ✓.orime-backup");
    SetClock clock;
    QStringList notices;
    std::optional<Profile> profile;
};

} // namespace orime::test
