#include "app/ui/screens/play/local_play_screen.h"

#include <QClipboard>
#include <QGuiApplication>

#include "app/player/progress/mode_names.h"
#include "app/player/progress/result_text.h"
#include "app/player/records/daily.h"
#include "app/ui/common/speech.h"
#include "app/ui/progress/skip_question.h"
#include "app/ui/puzzles/wording.h"
#include "app/ui/screens/play/finish_cards.h"
#include "app/ui/screens/play/group_card.h"

namespace orime {

LocalPlayScreen::LocalPlayScreen(const PlayRequest& request, Profile& profile, ParProver& prover,
                                 Course& course, client::Client& client, const Clock& clock)
    : PlayScreen(std::make_unique<SavedSession>(request, profile, prover)),
      profile_(profile),
      prover_(prover),
      course_(course),
      client_(client),
      clock_(clock),
      steps_(new QWidget),
      place_(new Label({}, TextStyle::Small)) {
    auto* row = new QHBoxLayout(steps_);
    row->setContentsMargins({});
    row->setSpacing(0);
    previous_ = addStep(Command::Previous, QStringLiteral("‹"), &PlaceInCourse::previous);
    row->addWidget(place_);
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
    const auto& [puzzle, origin] = saved().request();
    QWidget* card = nullptr;
    if (const ChapterNews& news = saved().news(); news.finished) {
        card = new ChapterCard(puzzle.goal->mode(), news, profile_);
    } else if (const auto* daily = std::get_if<DailyOrigin>(&origin)) {
        card = makeDailyFinish(*daily);
    }
    panel().setFinishCard(card);
    const std::optional<BestWin> best = profile_.wins().bestWin(keyOf(*puzzle.goal));
    if (best && best->tries > 0 && best->tries < saved().result().value().tries) {
        panel().winCard()->setRemark(tr("Your best: %1").arg(Wording::effort(best->tries, session()->par())));
    }
    showRating();
    showPlace();
    PlayScreen::celebrate();
    if (card != nullptr) {
        announce(this, card->accessibleName());
    }
}

void LocalPlayScreen::showEvent(QShowEvent* /*event*/) {
    offerLesson(); // it may have been taken meanwhile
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

QWidget* LocalPlayScreen::makeDailyFinish(const DailyOrigin& daily) {
    auto* week = new WeekCard(profile_, clock_);
    const client::Joined* joined = client_.joined();
    if (joined == nullptr || !joined->link.offers(daily.mode) ||
        !profile_.wins().dailyResult(daily.date, daily.mode).counted) {
        return week;
    }
    auto* group = new GroupCard(client_, daily);
    connect(group, &GroupCard::everyoneRequested, this, [this, daily] { emit groupRequested(daily); });
    auto* both = new QWidget;
    auto* column = new QVBoxLayout(both);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(week);
    column->addWidget(group);
    return both;
}

void LocalPlayScreen::introduce() {
    course_.prepareAfter(saved().request());
    showTitle();
    showPlace();
    setWinActions(winActions());
    if (std::holds_alternative<PracticeOrigin>(saved().request().origin)) {
        offerSkip([this] { askToSkipPractice(this, saved().costOfGivingUp(), [this] { skip(); }); });
    }
    offerLesson();
}

void LocalPlayScreen::showTitle() {
    const auto& [puzzle, origin] = saved().request();
    const Mode mode = puzzle.goal->mode();
    QString name = QString::fromStdString(puzzle.name);
    QString title = tr("Shared puzzle");
    QStringList details{titleOf(mode)};
    if (const auto* level = std::get_if<LevelOrigin>(&origin)) {
        name = Wording::levelName(*level);
        title = Wording::levelNumber(*level);
        details << Wording::chapterTitle(mode, level->chapter);
    } else if (const auto* daily = std::get_if<DailyOrigin>(&origin)) {
        title = daily->date == clock_.today() ? dailyTitleOf(mode) : tr("Daily");
        details << QLocale().toString(toQDate(daily->date), QLocale::LongFormat);
    } else if (std::holds_alternative<PracticeOrigin>(origin)) {
        title = tr("Practice");
        details << Wording::rating(profile_.practice().rating(mode).rounded())
                << (isRatedPractice(saved().request()) ? QString() : tr("this puzzle is not rated"));
    }
    if (!profile_.isSaving()) {
        details << tr("not being saved");
    }
    setTitle(name.isEmpty() ? title : name, Wording::listed(details));
    setFigureName(name);
}

void LocalPlayScreen::showPlace() {
    const std::optional<PlaceInCourse> place = course_.placeOf(saved().request());
    steps_->setVisible(place.has_value());
    previous_->setEnabled(place && place->previous);
    next_->setEnabled(place && place->next);
    place_->setText(place ? Wording::outOf(place->number, place->count) : QString());
}

void LocalPlayScreen::offerLesson() {
    const auto& [puzzle, origin] = saved().request();
    const auto* level = std::get_if<LevelOrigin>(&origin);
    setLesson(level != nullptr ? Lessons::of(*level) : Lesson());
    if (!std::holds_alternative<DailyOrigin>(origin) || stretchOf(puzzle, profile_) != Stretch::WellAbove) {
        return;
    }
    if (const std::optional<Tutorial> tutorial =
            Lessons::tutorialForHardPuzzle(puzzle.goal->mode(), profile_)) {
        setLesson({.tips = {tr("Par %1 is well above what you have won so far. A short lesson may help.")
                                .arg(puzzle.par.value())}},
                  {tr("Lesson"), [this, tutorial] { emit tutorialRequested(*tutorial); }});
    }
}

std::vector<WinAction> LocalPlayScreen::winActions() {
    const auto& [puzzle, origin] = saved().request();
    const bool isDaily = std::holds_alternative<DailyOrigin>(origin);
    std::vector<WinAction> actions{{isDaily ? tr("Done") : tr("Next"), [this] { playNext(); }}};
    if (const auto other = isDaily ? course_.otherDaily(puzzle.goal->mode(), clock_.today()) : std::nullopt) {
        actions.front() = {dailyTitleOf(other->puzzle.goal->mode()) + QStringLiteral(" ›"),
                           [this, other] { emit playRequested(*other); }};
    }
    if (isDaily || std::holds_alternative<SharedOrigin>(origin)) {
        actions.push_back({tr("Copy result"), [this] { copyResult(); }});
    }
    actions.push_back(solutionAction());
    actions.push_back({tr("Retry"), [this] { play(saved().retry()); }});
    actions.push_back({tr("Share"), [this] { emit shareRequested(session()->puzzle()); }});
    return actions;
}

void LocalPlayScreen::showRating() {
    if (const std::optional<RatingChange>& change = saved().ratingChange()) {
        panel().winCard()->setRemark(Wording::ratingChange(change->before, change->after));
    } else if (std::holds_alternative<PracticeOrigin>(saved().request().origin)) {
        panel().winCard()->setRemark(tr("Only the first attempt is rated, and only at My level"));
    }
}

void LocalPlayScreen::skip() {
    static_cast<SavedSession*>(session())->skip();
    playNext();
}

void LocalPlayScreen::playNext() {
    caption()->setNote(tr("Dealing a puzzle…")); // seen only if there is a wait
    course_.next(saved().request(), this, [this](const std::optional<PlayRequest>& next) {
        if (next) {
            emit playRequested(*next);
        } else {
            emit backRequested();
        }
    });
}

void LocalPlayScreen::copyResult() {
    Result result = saved().result().value();
    result.par = session()->par(); // the proof may have come since the win
    const auto* daily = std::get_if<DailyOrigin>(&saved().request().origin);
    const PlaceInCourse place = course_.placeOf(saved().request()).value_or(PlaceInCourse());
    QGuiApplication::clipboard()->setText(
        daily != nullptr ? dailyResultText(*daily, result, profile_.wins().streak(),
                                           profile_.wins().dailyResult(daily->date, daily->mode).log)
                         : sharedResultText(session()->puzzle(), result, session()->attempt().log(),
                                            place.pack, place.number));
    caption()->setNote(tr("Copied. It gives nothing away, so paste it anywhere."));
    announce(this, caption()->text());
}

} // namespace orime
