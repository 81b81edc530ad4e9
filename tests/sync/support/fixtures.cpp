#include "tests/sync/support/fixtures.h"

#include <QDir>

#include <gtest/gtest.h>

#include "tests/support/vectors.h"
#include "tests/sync/support/server_process.h"

namespace orime::test {

std::shared_ptr<TestDatabase> restored(const QString& folder) {
    auto database = std::make_shared<TestDatabase>(Engine::Sqlite);
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files)) {
        QFile::copy(file.filePath(), database->file(file.fileName()));
    }
    return database;
}

std::shared_ptr<TestDatabase> restoredFixture(const std::string& name) {
    return restored(QString::fromStdString(dataFile(name).string()));
}

std::shared_ptr<TestDatabase> moved(std::shared_ptr<TestDatabase> source) {
    if (testedEngine() == Engine::Sqlite) {
        return source;
    }
    auto target = std::make_shared<TestDatabase>();
    const Finished copy =
        ServerProcess::run(QStringList{"copy", "--database", target->postgres().url()} + source->options());
    EXPECT_EQ(copy.exitCode, 0) << copy.output;
    return target;
}

} // namespace orime::test
