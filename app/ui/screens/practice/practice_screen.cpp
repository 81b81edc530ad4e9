#include "app/ui/screens/practice/practice_screen.h"

#include <algorithm>

#include <QLocale>

#include "app/player/profile/profile.h"
#include "app/ui/common/actions.h"
#include "app/ui/common/controls/card.h"
#include "app/ui/progress/rating_card.h"
#include "app/ui/progress/skip_question.h"
#include "app/ui/puzzles/wording.h"
#include "generator/content/deal.h"

namespace orime {
namespace {

/// Each par stands at its own index, after the player's level.
QStringList parOptions() {
    static_assert(kMinDealtPar == 1);
    QStringList options{PracticeScreen::tr("My level")};
    for (int par = kMinDealtPar; par <= kMaxDealtPar; ++par) {
        options << QLocale().toString(par);
    }
    return options;
}

} // namespace

PracticeScreen::PracticeScreen(Profile& profile, PracticeSupply& supply)
    : profile_(profile),
      supply_(supply),
      mode_(new RadioGroup(tr("Mode"), Wording::modeTitles(),
                           static_cast<int>(PracticeChoice::of(profile).mode))),
      par_(new RadioGroup(tr("Par"), parOptions(), PracticeChoice::of(profile).par.value_or(0))),
      sheet_(new SheetChoice(PracticeChoice::of(profile).sheet)),
      note_(Label::paragraph({}, TextStyle::Small)),
      play_(new Button({}, Button::Kind::Primary)),
      skip_(new Button(Actions::textOf(Command::Skip))),
      rating_(new RatingCard) {
    setTitle(tr("Practice"), tr("One fresh puzzle after another"));
    setFirstFocus(play_);
    auto* card = new Card;
    QVBoxLayout* content = card->content();
    content->setContentsMargins(28, 8, 28, 20);
    content->setSpacing(8);
    for (RadioGroup* choice : std::initializer_list<RadioGroup*>{mode_, par_, sheet_}) {
        content->addSpacing(kGap);
        content->addWidget(new Label(choice->accessibleName(), TextStyle::Caption));
        content->addWidget(choice);
        connect(choice, &RadioGroup::changed, this, &PracticeScreen::choose);
    }
    // Room for the longer note, so that the button stays where it is.
    note_->setMinimumHeight(3 * note_->fontMetrics().lineSpacing());
    note_->setAlignment(Qt::AlignTop);
    content->addWidget(note_);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(play_, 1);
    buttons->addWidget(skip_);
    content->addLayout(buttons);

    constexpr int kWidestChoice = 580;
    constexpr int kWidestRating = 440;
    card->setMaximumWidth(kWidestChoice);
    rating_->setMaximumWidth(kWidestRating);
    auto* cards = new QHBoxLayout;
    cards->setSpacing(kGap);
    cards->addStretch();
    cards->addWidget(card, kWidestChoice);
    cards->addWidget(rating_, kWidestRating);
    cards->addStretch();
    body()->addStretch(2);
    body()->addLayout(cards);
    body()->addStretch(3);

    connect(play_, &QAbstractButton::clicked, this, &PracticeScreen::play);
    connect(skip_, &QAbstractButton::clicked, this, &PracticeScreen::askToSkip);
}

void PracticeScreen::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void PracticeScreen::hideEvent(QHideEvent* /*event*/) {
    supply_.cancel();
}

void PracticeScreen::choose() {
    const int par = par_->current();
    const Mode mode = kModes[mode_->current()];
    sheet_->offerFor(mode);
    PracticeChoice{mode, par == 0 ? std::nullopt : std::optional(par), sheet_->sheet()}.saveTo(profile_);
    supply_.cancel();
    refresh();
}

void PracticeScreen::refresh() {
    const PracticeChoice choice = PracticeChoice::of(profile_);
    const int par = choice.parFor(profile_);
    const bool waits = supply_.waiting().has_value();
    if (waits) {
        note_->setText(tr("A puzzle waits for you. Win it or skip it, and the next is dealt."));
    } else if (choice.par || !choice.sheet.isSquare()) {
        note_->setText(
            tr("Every puzzle can be won in %n fold(s), and no fewer.", nullptr, par) + u' ' +
            (choice.sheet.isSquare() ? tr("Only My level is rated.") : tr("Only the square is rated.")));
    } else {
        note_->setText(
            tr("Par %L1 for now. It follows your rating, which rises with stars and clean wins.").arg(par));
    }
    sheet_->offerFor(choice.mode);
    skip_->setVisible(waits);
    rating_->showRating(profile_, choice.mode);
    // Someone who has practised keeps the card in every mode, so that choosing one moves nothing.
    rating_->setVisible(std::ranges::any_of(
        kModes, [this](Mode mode) { return profile_.practice().rating(mode).games > 0; }));
    play_->setText(waits ? tr("Continue") : tr("Play"));
    play_->setAccessibleDescription(note_->text());
    supply_.prepare();
}

void PracticeScreen::askToSkip() {
    const PlayRequest waiting = supply_.waiting().value();
    askToSkipPractice(this, profile_.practice().costOfGivingUp(waiting), [this, waiting] {
        profile_.attempts().skip(waiting);
        refresh();
        play();
    });
}

void PracticeScreen::play() {
    play_->setText(tr("Finding a good one…"));
    supply_.take(this, [this](const PlayRequest& request) {
        play_->setText(tr("Play"));
        emit playRequested(request);
    });
}

} // namespace orime
