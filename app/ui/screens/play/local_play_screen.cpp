#include "app/ui/screens/play/local_play_screen.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLocale>

#include "app/player/progress/campaign.h"
#include "app/player/progress/daily.h"
#include "app/player/progress/mode_names.h"
#include "app/ui/common/wording.h"
#include "app/ui/screens/play/lessons.h"

namespace orime {

LocalPlayScreen::LocalPlayScreen(Profile& profile, PracticeSupply& practice, Sequel sequel)
    : profile_(profile), practice_(practice), sequel_(std::move(sequel)) {
    connect(&profile, &Profile::progressChanged, this, &LocalPlayScreen::showTitle);
}

void LocalPlayScreen::play(const PlayRequest& request) {
    practice_.cancel();
    request_ = request;
    showTitle();
    const bool isDaily = std::holds_alternative<DailyOrigin>(request.origin);
    std::vector<WinAction> actions{
        {isDaily ? tr("Done") : tr("Next"), [this] { playNext(); }},
        {tr("Retry"), [this] { play(PlayRequest(request_)); }},
        {tr("Share"), [this] { emit shareRequested(session()->puzzle()); }},
    };
    if (isDaily) {
        actions.push_back({tr("Copy result"), [this] { copyResult(); }});
    }
    const auto* level = std::get_if<LevelOrigin>(&request.origin);
    auto session = std::make_unique<SavedSession>(request, profile_);
    saved_ = session.get();
    setSession(std::move(session), actions, level != nullptr ? Lessons::of(*level) : Lesson{});
    if (std::holds_alternative<PracticeOrigin>(request.origin)) {
        practice_.prepare();
    }
}

void LocalPlayScreen::showTitle() {
    const Puzzle& puzzle = request_.puzzle;
    QString title = puzzle.name.empty() ? tr("Shared puzzle") : QString::fromStdString(puzzle.name);
    QStringList details{titleOf(puzzle.goal->mode())};
    if (const auto* level = std::get_if<LevelOrigin>(&request_.origin)) {
        title = puzzle.name.empty() ? Wording::chapterTitle(level->mode, level->chapter)
                                    : Wording::levelName(*level);
        details << tr("chapter %1").arg(level->chapter + 1) << tr("level %1").arg(level->index + 1);
    } else if (const auto* daily = std::get_if<DailyOrigin>(&request_.origin)) {
        title = tr("Daily");
        details << QLocale().toString(toQDate(daily->date), QLocale::LongFormat);
        if (const int streak = profile_.streak(); streak > 0) {
            details << tr("%n-day streak", nullptr, streak);
        }
    } else if (std::holds_alternative<PracticeOrigin>(request_.origin)) {
        title = tr("Practice");
    }
    if (!profile_.isSaving()) {
        details << tr("not being saved");
    }
    setTitle(title, details.join(QStringLiteral(" · ")));
}

void LocalPlayScreen::playNext() {
    if (std::holds_alternative<PracticeOrigin>(request_.origin)) {
        caption()->setNote(tr("Dealing a puzzle…"));
        practice_.take(this, [this](const PlayRequest& dealt) { play(dealt); });
        return;
    }
    std::optional<PlayRequest> next;
    if (const auto* level = std::get_if<LevelOrigin>(&request_.origin)) {
        if (const auto following = Campaign(level->mode, profile_).after(*level)) {
            next = requestFor(*following);
        }
    } else if (std::holds_alternative<SharedOrigin>(request_.origin)) {
        next = sequel_(request_.puzzle);
    }
    if (next) {
        play(*next);
    } else {
        emit backRequested();
    }
}

void LocalPlayScreen::copyResult() {
    QGuiApplication::clipboard()->setText(
        dailyResultText(std::get<DailyOrigin>(request_.origin), saved_->result().value(), profile_.streak()));
    caption()->setNote(tr("Copied. It gives nothing away, so paste it anywhere."));
    announce(this, caption()->text());
}

} // namespace orime
