#include "app/player/storage/columns.h"

#include <algorithm>
#include <array>
#include <sstream>

#include <nlohmann/json.hpp>

#include "app/player/records/clock.h"
#include "generator/modes/registry.h"
#include "geometry/input_error.h"
#include "geometry/notation.h"
#include "sync/protocol/constants.h"
#include "sync/protocol/set_contents.h"

namespace orime {
namespace {

constexpr std::array<std::string_view, 6> kKindNames{"level", "daily", "practice", "shared", "ranked", "set"};

/// The column `daily` tells on which occasion a puzzle was played: a date, or a place in a set as "SET/3".
QVariant occasionOf(const AttemptId& id) {
    if (id.kind == AttemptId::Kind::Set) {
        return column(id.inSet.set + '/' + std::to_string(id.inSet.puzzle));
    }
    return id.kind == AttemptId::Kind::Daily ? column(id.daily) : column("");
}

SetOrigin placeInSet(const QString& occasion) {
    const SetOrigin place{occasion.section('/', 0, 0).toStdString(), occasion.section('/', 1).toInt()};
    if (!protocol::isSetId(place.set) || place.puzzle < 1 || place.puzzle > protocol::kMaxPuzzlesOfSet) {
        throw InputError("a column is not a place in a set");
    }
    return place;
}

} // namespace

QVariant column(std::string_view text) {
    // A null string would be bound as NULL.
    return text.empty() ? QString("") : QString::fromUtf8(text.data(), std::ssize(text));
}

QVariant column(Date date) {
    return toQDate(date).toString(Qt::ISODate);
}

QVariant column(Mode mode) {
    return column(nameOf(mode));
}

QVariant column(AttemptId::Kind kind) {
    return column(kKindNames[static_cast<std::size_t>(kind)]);
}

QVariant column(const Moves& moves) {
    std::string text;
    for (const Move move : moves) {
        text += (text.empty() ? "" : " ") + toString(move);
    }
    return column(text);
}

QVariant column(const Notes& notes) {
    if (notes == Notes{}) {
        return {};
    }
    std::vector<std::string> ghost;
    for (const Fold pick : notes.ghost) {
        ghost.push_back(toString(pick));
    }
    return column(
        nlohmann::json{{"ghost", ghost}, {"rows", notes.markedRows}, {"columns", notes.markedColumns}}
            .dump());
}

QVariantList columns(const AttemptId& id) {
    return {column(id.kind), column(id.mode), occasionOf(id), column(id.key)};
}

QVariantList columns(const Win& win) {
    const Result& result = win.result;
    return columns(win.id) + QVariantList{column(win.likeness), column(win.begun),  column(win.won),
                                          column(win.log),      result.score.folds, result.score.hints,
                                          result.par,           result.counted,     qint64{win.wonAt}};
}

QVariantList columns(const PracticeGame& game) {
    return {column(game.mode),     column(game.key),      column(game.likeness),
            column(game.day),      qint64{game.playedAt}, game.par,
            game.outcome,          game.after.value,      game.after.deviation,
            game.after.volatility, game.after.games};
}

QVariantList columns(const client::ServerKey& key) {
    return {column(key.origin.toStdString()), column(key.key.seed()),
            column(key.fingerprint.toHex().toStdString())};
}

QVariantList columns(const client::Membership& membership) {
    const QStringList receipt(membership.receipt.begin(), membership.receipt.end());
    return {membership.address.toString(),      column(membership.key.seed()),
            column(membership.session.player),  column(membership.session.alias),
            column(membership.credential),      column(receipt.join(' ').toStdString()),
            column(membership.server.encode()), column(membership.joinCode)};
}

bool Row::skipNull() {
    const bool null = query_.isNull(next_);
    next_ += null ? 1 : 0;
    return null;
}

QString Row::string() {
    const QVariant value = any();
    if (value.typeId() != QMetaType::QString) {
        throw InputError("a column is not text");
    }
    return value.toString();
}

std::int64_t Row::integer() {
    const QVariant value = any();
    if (value.typeId() != QMetaType::LongLong) {
        throw InputError("a column is not a whole number");
    }
    return value.toLongLong();
}

double Row::real(double least, double most) {
    const QVariant value = any();
    if (value.typeId() != QMetaType::Double || value.toDouble() < least || value.toDouble() > most) {
        throw InputError("a column is not a number within its range");
    }
    return value.toDouble();
}

std::int64_t Row::time() {
    constexpr std::int64_t kFarFuture = std::int64_t{1} << 60;
    return std::clamp<std::int64_t>(integer(), 0, kFarFuture);
}

int Row::count(int least, int most) {
    const std::int64_t value = integer();
    if (value < least || value > most) {
        throw InputError("a number is out of range");
    }
    return static_cast<int>(value);
}

Date Row::date() {
    const QDate value = QDate::fromString(any().toString(), Qt::ISODate);
    if (!value.isValid()) {
        throw InputError("a column is not a date");
    }
    return toDate(value);
}

Mode Row::mode() {
    return parseMode(text());
}

Moves Row::moves() {
    Moves moves;
    std::istringstream words(text());
    for (std::string word; words >> word;) {
        moves.push_back(parseMove(word));
    }
    return moves;
}

Notes Row::notes() {
    if (skipNull()) {
        return {};
    }
    try {
        const auto saved = nlohmann::json::parse(text());
        Notes notes{.markedRows = saved.at("rows").get<std::set<int>>(),
                    .markedColumns = saved.at("columns").get<std::set<int>>()};
        for (const nlohmann::json& pick : saved.at("ghost")) {
            notes.ghost.push_back(parseMove(pick.get<std::string>()).fold);
        }
        return notes;
    } catch (const nlohmann::json::exception& error) {
        throw InputError(error.what());
    }
}

AttemptId Row::attemptId() {
    const auto name = std::ranges::find(kKindNames, text());
    if (name == kKindNames.end()) {
        throw InputError("unknown origin");
    }
    AttemptId id{static_cast<AttemptId::Kind>(name - kKindNames.begin()), mode()};
    if (id.kind == AttemptId::Kind::Daily) {
        id.daily = date();
    } else if (id.kind == AttemptId::Kind::Set) {
        id.inSet = placeInSet(string());
    } else if (!text().empty()) {
        throw InputError("only a daily has a date");
    }
    id.key = text();
    return id;
}

Score Row::score() {
    return {count(), count()};
}

Win Row::win() {
    Win win{.id = attemptId(),
            .likeness = text(),
            .begun = date(),
            .won = date(),
            .log = moves(),
            .result = {.score = score(), .par = count(1), .counted = count(0, 1) == 1},
            .wonAt = time()};
    win.result.tries = triesOf(win.log);
    return win;
}

PracticeGame Row::game() {
    // Far wider than play can reach, and narrow enough for the rating's arithmetic to stay finite.
    constexpr double kFarthestRating = 100'000;
    constexpr double kLeastVolatility = 1e-4;
    constexpr double kMostVolatility = 10;
    return {.mode = mode(),
            .key = text(),
            .likeness = text(),
            .day = date(),
            .playedAt = time(),
            .par = count(1, kMaxSolutionFolds),
            .outcome = real(0, 1),
            .after = {.value = real(-kFarthestRating, kFarthestRating),
                      .deviation = real(0, Rating().deviation),
                      .volatility = real(kLeastVolatility, kMostVolatility),
                      .games = count(1)}};
}

client::ServerKey Row::key() {
    return {string(), protocol::SigningKey::fromSeed(text()), QByteArray::fromHex(string().toLatin1())};
}

client::Membership Row::membership() {
    const auto namesIn = [](const QString& words) {
        const QStringList names = words.split(' ', Qt::SkipEmptyParts);
        return std::set<QString>(names.begin(), names.end());
    };
    return {.address = client::Address::parse(string()),
            .key = protocol::SigningKey::fromSeed(text()),
            .session = {text(), text()},
            .credential = text(),
            .receipt = namesIn(string()),
            .server = protocol::ServerInfo::parse(text()),
            .joinCode = text()};
}

} // namespace orime
