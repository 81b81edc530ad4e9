#include "tests/profile/support/playing.h"

#include <sstream>
#include <stdexcept>

#include "app/player/records/daily.h"
#include "app/player/records/level_keys.h"
#include "generator/formats/puzzle_file.h"
#include "generator/modes/shape/shape_goal.h"
#include "generator/modes/tone/tone_goal.h"
#include "geometry/notation.h"

namespace orime::test {

void SetClock::set(const QString& localTime, const QTimeZone& zone) {
    now_ = QDateTime::fromString(localTime + 'Z', Qt::ISODateWithMs);
    now_.setTimeZone(zone);
}

PlayRequest shape(const std::string& folds, const Origin& origin) {
    const Folds solution = parseFolds(folds);
    return {{shapeGoalOf(solution), solution, static_cast<int>(solution.size())}, origin};
}

PlayRequest tone(const std::string& folds, const Origin& origin) {
    const Folds solution = parseFolds(folds);
    return {{toneGoalOf(solution), solution, static_cast<int>(solution.size())}, origin};
}

Moves movesOf(const std::string& words) {
    Moves moves;
    std::istringstream stream(words);
    for (std::string word; stream >> word;) {
        moves.push_back(parseMove(word));
    }
    return moves;
}

Attempt play(Profile& profile, const PlayRequest& request, const std::string& moves) {
    Attempt attempt = profile.attempts().begin(request);
    for (const Move move : movesOf(moves)) {
        if (attempt.play(move)) {
            throw std::logic_error(toString(move) + " was refused");
        }
        if (attempt.solved()) {
            profile.attempts().finish(request, attempt, request.puzzle.par.value());
        } else {
            profile.attempts().save(request, attempt);
        }
    }
    return attempt;
}

void win(Profile& profile, const PlayRequest& request) {
    play(profile, request, toString(request.puzzle.solution.value()));
}

int starsOf(const Profile& profile, const PlayRequest& request) {
    return profile.wins().bestStars(keyOf(*request.puzzle.goal));
}

PlayRequest sampleColours(const Origin& origin) {
    return {parsePuzzle(R"({"mode": "colour", "name": "折り目", "sheet": ["ABCDE"], "target": ["AED"],
                            "solution": "W3", "par": 1})"),
            origin};
}

void playSampleHistory(Profile& profile, SetClock& clock) {
    // The last day's watching comes first, since it is free once the level has three stars.
    clock.set("2026-12-25T11:00:00");
    profile.attempts().noteSolutionWatched(*shape("W4").puzzle.goal);

    clock.set("2026-12-23T09:00:00");
    win(profile, shape("W4", LevelOrigin{}));
    play(profile, shape("SW12 SE-4", LevelOrigin{.index = 1}), "hint SW12 SE-4");
    win(profile, shape("W4 S4", DailyOrigin{Mode::Shape, clock.today()}));

    clock.set("2026-12-24T21:30:00");
    play(profile, sampleColours(DailyOrigin{Mode::Colour, clock.today()}), "E1 undo W3");
    win(profile, shape("N4", DailyOrigin{Mode::Shape, clock.today() - std::chrono::days(10)}));
    play(profile, shape("E4", PracticeOrigin{}), "E2 E4");

    clock.set("2026-12-25T12:00:00");
    play(profile, shape("W4 S4 W2"), "W4 hint S4 undo");
    play(profile, sampleColours(SharedOrigin{}), "E1");
    profile.settings().set("theme", "dark");
    profile.settings().set("volume", 0.25);
    profile.settings().set("muted", true);
    profile.settings().set("window", QByteArray("\x00\xff", 2));
}

void playLongHistory(Profile& profile, SetClock& clock, int wins) {
    constexpr int kWinsADay = 30;
    const int days = (wins + kWinsADay - 1) / kWinsADay;
    clock.advance(-std::chrono::days(days));
    for (int day = 0; day < days; ++day) {
        clock.advance(std::chrono::days(1));
        win(profile, requestFor(LevelOrigin{Mode::Shape, day / 12 % 10, day % 12}));
        win(profile, requestFor(DailyOrigin{Mode::Shape, clock.today()}));
        win(profile, requestFor(DailyOrigin{Mode::Colour, clock.today()}));
        const PlayRequest practice{dailyPuzzle(clock.today(), Mode::Shape), PracticeOrigin{}};
        const Attempt solved = Attempt::replay(practice.puzzle.goal, logOf(practice.puzzle.solution.value()));
        for (int count = 3; count < std::min(kWinsADay, wins - day * kWinsADay); ++count) {
            profile.attempts().finish(practice, solved, practice.puzzle.par.value());
        }
    }
    play(profile, shape(kLoopPuzzle), "E2");
}

} // namespace orime::test
