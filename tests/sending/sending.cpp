#include "tests/sending/sending.h"

#include <ranges>

#include "app/player/records/daily.h"
#include "game/tries.h"
#include "generator/content/levels.h"
#include "generator/modes/registry.h"

namespace orime::test {
namespace {

std::string sorted(const std::string& text) {
    QStringList lines = QString::fromStdString(text).split('\n', Qt::SkipEmptyParts);
    lines.sort();
    return lines.join('\n').toStdString();
}

} // namespace

std::vector<Puzzle> homework() {
    std::vector<Puzzle> puzzles;
    for (const Mode mode : kModes) {
        std::ranges::copy(chaptersOf(mode).back().puzzles | std::views::take(2), std::back_inserter(puzzles));
    }
    return puzzles;
}

Sending::Sending() {
    goTo(today());
    restart();
}

void Sending::restart() {
    player.emplace(folder(), clock);
    told.clear();
    QObject::connect(&player->profile(), &Profile::noticed, &context,
                     [this](const QString& notice) { told += notice.toStdString(); });
}

QVariant Sending::inProfile(const QString& statement) {
    player.reset();
    return Database(folder() + "/profile.db").value(statement);
}

std::string Sending::join(const QString& address, client::JoinAs as) {
    return troubleOf([&](const auto& done) { client().join(address, &context, done, as); });
}

std::string Sending::leave() {
    return troubleOf([&](const auto& done) { client().leave(&context, done); });
}

void Sending::winDaily(Date date, Mode mode, const Moves& log) {
    goTo(date);
    std::string words;
    for (const Move move : log) {
        words += toString(move) + ' ';
    }
    ASSERT_TRUE(play(player->profile(), requestFor(DailyOrigin{mode, date}), words).solved());
}

testing::AssertionResult Sending::confirms() {
    if (eventually([&] { return outbox().isConfirmed() && !outbox().isBusy(); })) {
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure()
           << outbox().waiting() << " waiting: " << outbox().trouble().toStdString();
}

std::string Sending::tryNow() {
    const auto rests = [&] { return !outbox().isBusy(); };
    EXPECT_TRUE(eventually(rests));
    outbox().hurry();
    EXPECT_TRUE(eventually(rests));
    return outbox().trouble().toStdString();
}

std::string Sending::onServer() const {
    return sorted(server.sql("SELECT day, mode, folds, hints FROM daily_results"));
}

std::string Sending::counted() {
    std::string lines;
    for (const auto& [daily, result] : player->profile().wins().dailyResults()) {
        if (result.counted) {
            lines += toString(daily.first) + '|' + std::string(nameOf(daily.second)) + '|' +
                     std::to_string(result.counted->folds) + '|' + std::to_string(result.counted->hints) +
                     '\n';
        }
    }
    return sorted(lines);
}

std::string Sending::inSetsOnServer() const {
    return sorted(server.sql("SELECT puzzle, solved, folds, hints, tries * (1 - solved) FROM set_results"));
}

std::string Sending::inSetsHere() {
    std::string lines;
    for (const auto& [place, log] : player->profile().attempts().setLogs()) {
        lines += QString("%1|%2|%3|%4|%5\n")
                     .arg(place.puzzle)
                     .arg(log.result ? 1 : 0)
                     .arg(foldsThatStayed(log.moves).size())
                     .arg(std::ranges::count(log.moves, Move::hint()))
                     .arg(log.result ? 0 : triesOf(log.moves))
                     .toStdString();
    }
    return sorted(lines);
}

std::vector<std::string> Sending::requests() {
    std::vector<std::string> lines;
    for (const Gateway::Asked& asked : gateway.takeSeen()) {
        lines.push_back(asked.line);
    }
    return lines;
}

void Sending::answer(const std::string& line, const Http& http) {
    gateway.setRule([this, line, http](const Gateway::Asked& asked) {
        return asked.line == line ? http : gateway.forward(asked);
    });
}

QString Sending::backUpServer() {
    const QString path = newBackupPath();
    const Finished backup = server.command({"backup", path});
    EXPECT_EQ(backup.exitCode, 0) << backup.output;
    return path;
}

QString Sending::backUpProfile() {
    const QString path = newBackupPath();
    backUpTo(player->profile(), path);
    return path;
}

void Sending::restoreServer(const QString& backup) {
    server.kill();
    EXPECT_TRUE(eventually([&] { return client().joined() == nullptr || !outbox().isBusy(); }));
    server.restore(backup);
}

} // namespace orime::test
