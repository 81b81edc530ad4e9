#include "app/ui/screens/play/local_play_screen.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLocale>

#include "app/player/progress/daily.h"
#include "app/player/progress/mode_names.h"
#include "app/ui/common/lessons.h"
#include "app/ui/common/wording.h"

namespace orime {

LocalPlayScreen::LocalPlayScreen(Player& player, const PlayRequest& request)
    : PlayScreen(std::make_unique<SavedSession>(request, player.profile(), player.prover())),
      player_(player) {
    connect(&player.profile(), &Profile::progressChanged, this, &LocalPlayScreen::showTitle);
    introduce();
}

void LocalPlayScreen::play(const PlayRequest& request) {
    setSession(std::make_unique<SavedSession>(request, player_.profile(), player_.prover()));
    introduce();
}

void LocalPlayScreen::introduce() {
    const PlayRequest& request = saved().request();
    player_.course().prepareAfter(request);
    showTitle();

    const bool isDaily = std::holds_alternative<DailyOrigin>(request.origin);
    std::vector<WinAction> actions{
        {isDaily ? tr("Done") : tr("Next"), [this] { playNext(); }},
        {tr("Retry"), [this] { play(saved().request()); }},
        {tr("Share"), [this] { emit shareRequested(session()->puzzle()); }},
    };
    if (isDaily) {
        actions.push_back({tr("Copy result"), [this] { copyResult(); }});
    }
    setWinActions(actions);
    if (const auto* level = std::get_if<LevelOrigin>(&request.origin)) {
        setLesson(Lessons::of(*level));
    }
}

void LocalPlayScreen::showTitle() {
    const auto& [puzzle, origin] = saved().request();
    QString title = puzzle.name.empty() ? tr("Shared puzzle") : QString::fromStdString(puzzle.name);
    QStringList details{titleOf(puzzle.goal->mode())};
    if (const auto* level = std::get_if<LevelOrigin>(&origin)) {
        title = puzzle.name.empty() ? Wording::chapterTitle(level->mode, level->chapter)
                                    : Wording::levelName(*level);
        details << tr("chapter %1").arg(level->chapter + 1) << tr("level %1").arg(level->index + 1);
    } else if (const auto* daily = std::get_if<DailyOrigin>(&origin)) {
        title = tr("Daily");
        details << QLocale().toString(toQDate(daily->date), QLocale::LongFormat);
        if (const int streak = player_.profile().streak(); streak > 0) {
            details << tr("%n-day streak", nullptr, streak);
        }
    } else if (std::holds_alternative<PracticeOrigin>(origin)) {
        title = tr("Practice");
    }
    if (!player_.profile().isSaving()) {
        details << tr("not being saved");
    }
    setTitle(title, details.join(QStringLiteral(" · ")));
}

void LocalPlayScreen::playNext() {
    caption()->setNote(tr("Dealing a puzzle…")); // seen only if there is a wait
    player_.course().next(saved().request(), this, [this](const std::optional<PlayRequest>& next) {
        if (next) {
            play(*next);
        } else {
            emit backRequested();
        }
    });
}

void LocalPlayScreen::copyResult() {
    QGuiApplication::clipboard()->setText(dailyResultText(std::get<DailyOrigin>(saved().request().origin),
                                                          saved().result().value(),
                                                          player_.profile().streak()));
    caption()->setNote(tr("Copied. It gives nothing away, so paste it anywhere."));
    announce(this, caption()->text());
}

} // namespace orime
