#include "tests/profile/support/stored.h"

#include <QDirIterator>
#include <QSqlRecord>

#include "app/player/storage/carried_files.h"
#include "app/player/storage/database.h"
#include "generator/formats/puzzle_file.h"

namespace orime::test {

std::map<std::string, std::string> filesUnder(const QString& folder) {
    std::map<std::string, std::string> files;
    QDirIterator entries(folder, QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot,
                         QDirIterator::Subdirectories);
    while (entries.hasNext()) {
        const QFileInfo entry = entries.nextFileInfo();
        const std::string name = QDir(folder).relativeFilePath(entry.filePath()).toStdString();
        if (entry.isSymLink()) {
            files[name] = "a link to " + QDir(folder).relativeFilePath(entry.symLinkTarget()).toStdString();
        } else if (entry.isFile()) {
            files[name] = readFile(entry.filePath()).toStdString();
        }
    }
    return files;
}

std::multiset<std::string> rowsOf(const QString& databaseFile, const QStringList& tables) {
    std::multiset<std::string> rows;
    Database database(databaseFile);
    for (const QString& table : tables) {
        database.forEach("SELECT * FROM " + table, {}, [&](const QSqlQuery& row) {
            QStringList values{table};
            for (int index = table == "wins" ? 1 : 0; index < row.record().count(); ++index) {
                values << row.value(index).toString();
            }
            rows.insert(values.join('|').toStdString());
        });
    }
    return rows;
}

QByteArray packFile(const std::string& name, const QStringList& puzzles) {
    Pack pack{.name = name};
    for (const QString& puzzle : puzzles) {
        pack.puzzles.push_back(openPuzzle(puzzle.section(':', 0, 0).toStdString()));
        pack.puzzles.back().name = puzzle.section(':', 1).toStdString();
    }
    return QByteArray::fromStdString(puzzleFileOf(pack));
}

QByteArray keyFile(const QByteArray& seed) {
    return R"({"version": 1, "seed": ")" + seed + R"("})";
}

} // namespace orime::test
