#include "app/ui/screens/play/local_play_screen.h"

#include <QClipboard>
#include <QGuiApplication>

#include "app/player/progress/campaign.h"
#include "app/player/progress/mode_names.h"
#include "app/player/progress/result_text.h"
#include "app/player/records/daily.h"
#include "app/ui/common/speech.h"
#include "app/ui/progress/skip_question.h"
#include "app/ui/puzzles/wording.h"
#include "app/ui/screens/play/group_card.h"
#include "app/ui/screens/play/streak_line.h"

namespace orime {

LocalPlayScreen::LocalPlayScreen(const PlayRequest& request, Profile& profile, ParProver& prover,
                                 Course& course, client::Client& client, const Clock& clock)
    : PlayScreen(std::make_unique<SavedSession>(request, profile, prover)),
      profile_(profile),
      prover_(prover),
      course_(course),
      client_(client),
      clock_(clock),
      steps_(new QWidget) {
    auto* row = new QHBoxLayout(steps_);
    row->setContentsMargins({});
    row->setSpacing(0);
    previous_ = addStep(Command::Previous, QStringLiteral("‹"), &PlaceInCourse::previous);
    next_ = addStep(Command::Next, QStringLiteral("›"), &PlaceInCourse::next);
    header()->insertWidget(header()->count() - 1, steps_);

    connect(&profile, &Profile::progressChanged, this, &LocalPlayScreen::showTitle);
    introduce();
}

void LocalPlayScreen::play(const PlayRequest& request) {
    setSession(std::make_unique<SavedSession>(request, profile_, prover_));
    introduce();
}

void LocalPlayScreen::celebrate() {
    prepareFinish();
    PlayScreen::celebrate();
}

void LocalPlayScreen::showEvent(QShowEvent* /*event*/) {
    setLesson(Lessons::of(saved().request(), profile_)); // the one that it offered may have been taken
}

QAction* LocalPlayScreen::addStep(Command command, const QString& face,
                                  std::optional<PlayRequest> PlaceInCourse::* neighbour) {
    QAction* action = Actions::add(command, this, [this, neighbour] {
        if (const std::optional<PlaceInCourse> place = course_.placeOf(saved().request());
            place && (*place).*neighbour) {
            emit playRequested(*((*place).*neighbour));
        }
    });
    const QString name = action->text();
    action->setText(face);
    auto* button = Button::of(action, Button::Kind::Link);
    button->setKeyHint({});
    button->setAccessibleName(name);
    steps_->layout()->addWidget(button);
    return action;
}

void LocalPlayScreen::prepareFinish() {
    const auto& [puzzle, origin] = saved().request();
    if (const auto* level = std::get_if<LevelOrigin>(&origin)) {
        prepareScene(*level);
    } else if (const auto* daily = std::get_if<DailyOrigin>(&origin)) {
        prepareDailyNews(*daily);
    }
    const std::optional<BestWin> best = profile_.wins().bestWin(keyOf(*puzzle.goal));
    if (const std::optional<RatingChange>& change = saved().ratingChange()) {
        result().setRemark(Wording::ratingChange(change->before, change->after));
    } else if (std::holds_alternative<PracticeOrigin>(origin)) {
        result().setRemark(tr("Only the first attempt is rated, and only at My level"));
    } else if (best && best->tries > 0 && best->tries < saved().result().value().tries) {
        result().setRemark(tr("Your best: %1").arg(Wording::effort(best->tries, session()->par())));
    }
    setWinActions(winActions());
}

void LocalPlayScreen::prepareScene(const LevelOrigin& level) {
    const bool isCompleted = saved().hasFinishedChapter();
    stage()->setSetting(WinSetting{level, wonFoldsOf(level.mode, level.chapter, profile_), isCompleted});
    if (isCompleted) {
        const Campaign campaign(level.mode, profile_);
        const QString stars =
            Wording::outOf(campaign.starsIn(level.chapter), campaign.mostStarsIn(level.chapter));
        auto* news = new Label(tr("The scene is complete, with %1 stars!").arg(stars), TextStyle::Strong);
        news->setAccessibleName(news->text());
        result().setNews(news);
    }
}

void LocalPlayScreen::prepareDailyNews(const DailyOrigin& daily) {
    result().setNews(new StreakLine(profile_, clock_));
    const client::Joined* joined = client_.joined();
    if (joined != nullptr && joined->link.offers(daily.mode) &&
        profile_.wins().dailyResult(daily.date, daily.mode).counted) {
        auto* group = new GroupCard(client_, daily);
        connect(group, &GroupCard::everyoneRequested, this, [this, daily] { emit groupRequested(daily); });
        connect(group, &GroupCard::reviewRequested, this, &LocalPlayScreen::reviewRequested);
        setWinCard(group);
    }
}

void LocalPlayScreen::introduce() {
    course_.prepareAfter(saved().request());
    showTitle();
    if (session()->attempt().solved()) {
        prepareFinish();
    }
    if (std::holds_alternative<PracticeOrigin>(saved().request().origin)) {
        offerSkip([this] { askToSkipPractice(this, saved().costOfGivingUp(), [this] { skip(); }); });
    }
    setLesson(Lessons::of(saved().request(), profile_));
}

void LocalPlayScreen::showTitle() {
    const auto& [puzzle, origin] = saved().request();
    const Mode mode = puzzle.goal->mode();
    QString name = QString::fromStdString(puzzle.name);
    QString title = tr("Shared puzzle");
    QStringList details{Wording::kindOf(*puzzle.goal)};
    if (const auto* level = std::get_if<LevelOrigin>(&origin)) {
        name = Wording::levelName(*level);
        title = Wording::levelNumber(*level);
        details << Wording::sceneName(mode, level->chapter);
    } else if (const auto* daily = std::get_if<DailyOrigin>(&origin)) {
        title = daily->date == clock_.today() ? dailyTitleOf(mode) : tr("Daily");
        details << QLocale().toString(toQDate(daily->date), QLocale::LongFormat);
    } else if (std::holds_alternative<PracticeOrigin>(origin)) {
        title = tr("Practice");
        details << Wording::rating(profile_.practice().rating(mode).rounded())
                << (isRatedPractice(saved().request()) ? QString() : tr("this puzzle is not rated"));
    }
    const std::optional<PlaceInCourse> place = course_.placeOf(saved().request());
    if (place && std::holds_alternative<SetOrigin>(origin)) {
        title = tr("Puzzle %L1").arg(place->number);
        details.prepend(place->pack);
    }
    if (place) {
        details << Wording::outOf(place->number, place->count);
    }
    if (!profile_.isSaving()) {
        details << tr("not being saved");
    }
    setTitle(name.isEmpty() ? title : name, Wording::listed(details));
    steps_->setVisible(place.has_value());
    previous_->setEnabled(place && place->previous);
    next_->setEnabled(place && place->next);
}

std::vector<WinAction> LocalPlayScreen::winActions() {
    const Origin& origin = saved().request().origin;
    std::vector<WinAction> actions{onwardAction(), {tr("Retry"), [this] { play(saved().retry()); }}};
    actions.push_back({tr("Share"), [this] { emit shareRequested(session()->puzzle()); }});
    if (std::holds_alternative<DailyOrigin>(origin) || std::holds_alternative<SharedOrigin>(origin)) {
        actions.push_back({tr("Copy result"), [this] { copyResult(); }});
    }
    return actions;
}

WinAction LocalPlayScreen::onwardAction() {
    const auto& [puzzle, origin] = saved().request();
    const bool isDaily = std::holds_alternative<DailyOrigin>(origin);
    if (const auto other = isDaily ? course_.otherDaily(puzzle.goal->mode(), clock_.today()) : std::nullopt) {
        return {dailyTitleOf(other->puzzle.goal->mode()) + QStringLiteral(" ›"),
                [this, other] { emit playRequested(*other); }};
    }
    return {onwardText(), [this] { playNext(); }};
}

QString LocalPlayScreen::onwardText() const {
    constexpr int kWidestName = 150;
    const PlayRequest& played = saved().request();
    const std::optional<PlayRequest> next = course_.after(played);
    if (!next) {
        return std::holds_alternative<PracticeOrigin>(played.origin) ? tr("Next") : tr("Done");
    }
    const Mode mode = next->puzzle.goal->mode();
    const QString name =
        Wording::listed({mode == played.puzzle.goal->mode() ? QString() : titleOf(mode),
                         fontMetrics().elidedText(Wording::nameOf(*next), Qt::ElideRight, kWidestName)});
    return name.isEmpty() ? tr("Next") : tr("Next: %1").arg(name);
}

void LocalPlayScreen::skip() {
    static_cast<SavedSession*>(session())->skip();
    playNext();
}

void LocalPlayScreen::playNext() {
    showNote(tr("Dealing a puzzle…")); // seen only if there is a wait
    course_.next(saved().request(), this, [this](const std::optional<PlayRequest>& next) {
        if (next) {
            emit playRequested(*next);
        } else {
            emit backRequested();
        }
    });
}

void LocalPlayScreen::copyResult() {
    Result won = saved().result().value();
    won.par = session()->par(); // the proof may have come since the win
    const auto* daily = std::get_if<DailyOrigin>(&saved().request().origin);
    const PlaceInCourse place = course_.placeOf(saved().request()).value_or(PlaceInCourse());
    QGuiApplication::clipboard()->setText(
        daily != nullptr ? dailyResultText(*daily, won, profile_.wins().streak(),
                                           profile_.wins().dailyResult(daily->date, daily->mode).log)
                         : sharedResultText(session()->puzzle(), won, session()->attempt().log(), place.pack,
                                            place.number));
    const QString note = tr("Copied. It gives nothing away, so paste it anywhere.");
    showNote(note);
    announce(this, note);
}

} // namespace orime
