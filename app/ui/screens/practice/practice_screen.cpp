#include "app/ui/screens/practice/practice_screen.h"

#include <QLocale>

#include "app/ui/common/card.h"
#include "app/ui/common/centred.h"
#include "app/ui/common/wording.h"
#include "generator/deal.h"

namespace orime {
namespace {

/// Each par stands at its own index, after the choice to follow the results.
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
    : Screen(tr("Practice")),
      profile_(profile),
      supply_(supply),
      mode_(new RadioGroup(tr("Mode"), Wording::modeTitles(),
                           static_cast<int>(PracticeChoice::of(profile).mode))),
      par_(new RadioGroup(tr("Par"), parOptions(), PracticeChoice::of(profile).par.value_or(0))),
      note_(Label::paragraph({}, TextStyle::Small)),
      play_(new Button({}, Button::Kind::Primary)) {
    auto* card = new Card;
    QVBoxLayout* content = card->content();
    content->setContentsMargins(28, 24, 28, 28);
    content->setSpacing(8);
    content->addWidget(new Label(tr("One fresh puzzle after another"), TextStyle::Title));
    for (RadioGroup* choice : {mode_, par_}) {
        content->addSpacing(kGap);
        content->addWidget(new Label(choice->accessibleName(), TextStyle::Caption));
        content->addWidget(choice);
        connect(choice, &RadioGroup::changed, this, &PracticeScreen::choose);
    }
    // Room for the longer note, so that the button stays where it is.
    note_->setMinimumHeight(3 * note_->fontMetrics().lineSpacing());
    note_->setAlignment(Qt::AlignTop);
    content->addWidget(note_);
    content->addWidget(play_);
    body()->addStretch(2);
    body()->addWidget(centred(card, 580));
    body()->addStretch(3);

    connect(play_, &QAbstractButton::clicked, this, &PracticeScreen::play);
}

void PracticeScreen::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void PracticeScreen::hideEvent(QHideEvent* /*event*/) {
    supply_.cancel();
}

void PracticeScreen::focusInEvent(QFocusEvent* /*event*/) {
    play_->setFocus();
}

void PracticeScreen::choose() {
    const int par = par_->current();
    PracticeChoice{kModes[mode_->current()], par == 0 ? std::nullopt : std::optional(par)}.saveTo(profile_);
    supply_.cancel();
    refresh();
}

void PracticeScreen::refresh() {
    const PracticeChoice choice = PracticeChoice::of(profile_);
    const int par = choice.parFor(profile_);
    note_->setText(choice.par ? tr("Every puzzle can be won in %n fold(s), and no fewer.", nullptr, par)
                              : tr("Par %L1 for now. It rises after two wins in a row with three stars, and "
                                   "falls after a win with one.")
                                    .arg(par));
    play_->setText(tr("Play"));
    play_->setAccessibleDescription(note_->text());
    supply_.prepare();
}

void PracticeScreen::play() {
    play_->setText(tr("Finding a good one…"));
    supply_.take(this, [this](const PlayRequest& request) {
        play_->setText(tr("Play"));
        emit playRequested(request);
    });
}

} // namespace orime
