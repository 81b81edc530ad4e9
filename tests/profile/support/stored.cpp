#include "tests/profile/support/stored.h"

#include <QDirIterator>
#include <QSqlRecord>

#include "app/player/storage/database.h"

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
        } else if (QFile file(entry.filePath()); entry.isFile() && file.open(QIODevice::ReadOnly)) {
            files[name] = file.readAll().toStdString();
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

} // namespace orime::test
