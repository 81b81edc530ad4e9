#include "app/player/roster.h"

#include <algorithm>

#include <QDateTime>
#include <QTranslator>

#include "app/player/storage/profile_folder.h"
#include "generator/formats/safe_name.h"
#include "geometry/input_error.h"
#include "sync/files/whole_file.h"

namespace orime {
namespace {

constexpr int kFirstPlayer = 1;
constexpr auto kNameFile = "player-name.txt";
constexpr auto kLatestFile = "latest.txt";

void require(bool holds, const QString& otherwise) {
    if (!holds) {
        throw InputError(otherwise.toStdString());
    }
}

QString tidyName(const QString& typed) {
    return QString::fromStdString(safeName(typed.normalized(QString::NormalizationForm_C).toStdString()));
}

/// What a player with no name is called, in every language that the game speaks.
QStringList namesByNumber(int number) {
    constexpr const char* kText = QT_TRANSLATE_NOOP("Roster", "Player %1");
    QStringList names{QString(kText).arg(number)};
    for (const QFileInfo& catalogue : QDir(":/translations").entryInfoList()) {
        QTranslator translator;
        if (translator.load(catalogue.filePath())) {
            names << translator.translate("Roster", kText).replace("%1", QString::number(number));
        }
    }
    names.removeAll(QString());
    return names;
}

QString lineIn(const QString& path) {
    constexpr int kMostBytes = 4 * Roster::kLongestName;
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? tidyName(QString::fromUtf8(file.read(kMostBytes))) : QString();
}

} // namespace

Roster::Roster(const QString& folder)
    : first_(QDir(folder).absolutePath()), others_(first_.filePath("players")) {}

std::set<int> Roster::numbers() const {
    std::set<int> numbers;
    for (const QString& name : QDir(others_.path()).entryList(QDir::Dirs)) {
        if (const int number = name.toInt(); number > kFirstPlayer && name == QString::number(number)) {
            numbers.insert(number);
        }
    }
    if (numbers.empty() || !filesOfFirst().isEmpty()) {
        numbers.insert(kFirstPlayer);
    }
    return numbers;
}

std::vector<RosterEntry> Roster::players() const {
    std::vector<RosterEntry> all;
    for (const int number : numbers()) {
        all.push_back(entryOf(number));
    }
    return all;
}

int Roster::latestNumber() const {
    const std::set<int> all = numbers();
    const int noted = lineIn(others_.filePath(kLatestFile)).toInt();
    return all.contains(noted) ? noted : *all.begin();
}

RosterEntry Roster::latest() const {
    return entryOf(latestNumber());
}

void Roster::setLatest(const RosterEntry& player) const {
    if (latestNumber() == player.number) {
        return;
    }
    const QByteArray number = QByteArray::number(player.number);
    if (const auto fault = writeWholeFile(others_.filePath(kLatestFile), number, Readers::Anyone)) {
        qWarning("The latest player is not noted: %s", qPrintable(*fault)); // no reason not to play
    }
}

RosterEntry Roster::add(const QString& name) const {
    const int last = *numbers().rbegin();
    const bool isUnused = last == kFirstPlayer && filesOfFirst().isEmpty();
    const RosterEntry player = entryOf(isUnused ? kFirstPlayer : last + 1);
    rename(player, name);
    return entryOf(player.number);
}

RosterEntry Roster::findOrAdd(const QString& name) const {
    const std::optional<RosterEntry> known = find(name);
    return known ? *known : add(name);
}

void Roster::rename(const RosterEntry& player, const QString& name) const {
    const QString tidy = tidyName(name);
    require(!tidy.isEmpty(), tr("A player needs a name."));
    require(tidy.size() <= kLongestName, tr("A player’s name has at most %1 characters.").arg(kLongestName));
    const std::optional<RosterEntry> namesake = find(tidy);
    require(!namesake || namesake->number == player.number,
            tr("There is a player called “%1” already.").arg(tidy));

    const QDir folder(player.folder);
    folder.mkpath("."); // if this fails, so does the write, and it says why
    if (const auto fault = writeWholeFile(folder.filePath(kNameFile), tidy.toUtf8(), Readers::Anyone)) {
        QDir().rmdir(folder.path()); // only if it is empty, as a new player's is
        throw StorageError(
            StorageError::Kind::Unavailable,
            tr("Nothing can be saved in %1: %2").arg(QDir::toNativeSeparators(folder.path()), *fault));
    }
}

QString Roster::remove(const RosterEntry& player) const {
    require(numbers().size() > 1, tr("The only player cannot be removed."));
    const QString aside =
        others_.filePath(QString("set-aside/%1_%2")
                             .arg(QDateTime::currentDateTime().toString("yyyy-MM-dd_HHmmsszzz"))
                             .arg(player.number));
    const StorageError stuck(
        StorageError::Kind::Unavailable,
        tr("The player’s files cannot be moved to %1.").arg(QDir::toNativeSeparators(aside)));
    if (player.number != kFirstPlayer) {
        if (!others_.mkpath("set-aside") || !QDir().rename(player.folder, aside)) {
            throw StorageError(stuck);
        }
        return aside;
    }
    QDir().mkpath(aside); // if this fails, so does the first move
    QStringList moved;
    for (const QString& name : filesOfFirst()) {
        if (!QDir().rename(first_.filePath(name), aside + '/' + name)) {
            for (const QString& back : moved) {
                QDir().rename(aside + '/' + back, first_.filePath(back));
            }
            throw StorageError(stuck);
        }
        moved << name;
    }
    return aside;
}

RosterEntry Roster::entryOf(int number) const {
    const QDir folder = folderOf(number);
    // The name has a file of its own, so that a player is found even while their profile is locked or
    // damaged.
    const QString noted = lineIn(folder.filePath(kNameFile));
    const QString name = noted.isEmpty() ? playerNameIn(folder).left(kLongestName) : noted;
    return {number, name.isEmpty() ? tr("Player %1").arg(number) : name, folder.path(), name.isEmpty()};
}

QDir Roster::folderOf(int number) const {
    return number == kFirstPlayer ? first_.path() : others_.filePath(QString::number(number));
}

std::optional<RosterEntry> Roster::find(const QString& name) const {
    for (const RosterEntry& player : players()) {
        const QStringList names =
            player.goesByNumber ? namesByNumber(player.number) : QStringList{player.name};
        if (names.contains(tidyName(name), Qt::CaseInsensitive)) {
            return player;
        }
    }
    return std::nullopt;
}

/// By name, since the folder also holds the device's files, and perhaps some that are not Orime's.
QStringList Roster::filesOfFirst() const {
    QStringList names{"profile.db", "profile.db-journal", "backups", "set-aside", "puzzles", "sync",
                      kNameFile};
    names.removeIf([this](const QString& name) { return !first_.exists(name); });
    return names;
}

} // namespace orime
