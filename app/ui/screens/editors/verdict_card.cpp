#include "app/ui/screens/editors/verdict_card.h"

#include <QGridLayout>

#include "app/ui/board/description.h"
#include "app/ui/board/narration.h"
#include "app/ui/common/dialog.h"
#include "app/ui/common/speech.h"
#include "generator/modes/registry.h"
#include "generator/puzzle/puzzle.h"
#include "geometry/notation.h"

namespace orime {

VerdictCard::VerdictCard(const DraftSession& session)
    : Card(tr("Target")),
      session_(session),
      target_(new FigureView),
      par_(new Label({}, TextStyle::Title)),
      detail_(Label::paragraph({}, TextStyle::Small)),
      shorter_(new Button(tr("See the shorter way"))) {
    target_->setAccessibleName(tr("Target"));
    content()->addWidget(target_, 1);
    content()->addWidget(par_);
    content()->addWidget(detail_);
    content()->addWidget(shorter_);
    connect(shorter_, &Button::clicked, this, &VerdictCard::showShorterWay);
    connect(&session, &DraftSession::verdictChanged, this, &VerdictCard::refresh);
    refresh();
}

void VerdictCard::refresh() {
    const std::optional<Puzzle> puzzle = session_.draft().puzzle();
    const std::optional<Verdict>& verdict = session_.verdict();
    shorter_->setVisible(verdict && verdict->shortest.size() < puzzle->solution->size());
    const Figure target = session_.draft().target();
    const bool hasTarget = !target.patches.empty();
    target_->setFigure(target);
    target_->setHidden(!hasTarget);
    QSizePolicy room = sizePolicy();
    room.setVerticalStretch(hasTarget ? 1 : 0);
    setSizePolicy(room);
    target_->setAccessibleDescription(puzzle ? Description::of(target, puzzle->goal->mode()) : QString());
    if (!puzzle) {
        showLack();
        return;
    }

    detail_->setText(tr("You used %n fold(s).", nullptr, static_cast<int>(puzzle->solution->size())));
    if (!verdict) {
        par_->setText(tr("Finding par…"));
        return;
    }
    par_->setText((verdict->difficulty ? tr("Par %1") : tr("Best known: %1")).arg(verdict->shortest.size()));
    detail_->setText(detail_->text() + u' ' +
                     (verdict->difficulty ? tr("Difficulty %1 of 100.").arg(*verdict->difficulty)
                                          : tr("There may be a shorter way.")));

    announce(this, par_->text() + QStringLiteral(". ") + detail_->text());
}

void VerdictCard::showLack() {
    const Draft& draft = session_.draft();
    if (!traitsOf(draft.mode()).endsInCut) {
        par_->setText(tr("No folds yet"));
        detail_->setText(tr("Whatever you fold becomes the target."));
    } else if (!draft.cut()) {
        par_->setText(tr("No cut yet"));
        detail_->setText(tr("Fold as you like, and then cut. What opens is the pattern."));
    } else {
        par_->setText(tr("Not a puzzle"));
        detail_->setText(draft.fallsApart() ? tr("The paper that is kept falls into pieces. Try another cut.")
                                            : tr("One cut makes this with no fold. Try another cut."));
        announce(this, detail_->text());
    }
}

void VerdictCard::showShorterWay() {
    constexpr int kColumns = 5;
    const Folds shortest = session_.verdict().value().shortest;
    auto* dialog =
        new Dialog(tr("The same target in %n fold(s)", nullptr, static_cast<int>(shortest.size())), this);
    dialog->setCardWidth(620);
    auto* steps = new QGridLayout;
    steps->setSpacing(kGap);
    dialog->content()->addLayout(steps);
    const auto positions = positionsAlong(session_.draft().puzzle().value().goal->start(), shortest);
    for (int i = 0; i < std::ssize(shortest); ++i) {
        auto* picture = new FigureView(positions[i + 1]->figure());
        picture->setFixedSize(96, 96);
        picture->setAccessibleName(Narration::of(shortest[i]));
        const QString caption =
            QStringLiteral("%1.  %2").arg(i + 1).arg(QString::fromStdString(toString(shortest[i])));
        steps->addWidget(picture, 2 * (i / kColumns), i % kColumns, Qt::AlignHCenter);
        steps->addWidget(new Label(caption), 2 * (i / kColumns) + 1, i % kColumns, Qt::AlignHCenter);
    }
    dialog->addButton(tr("Keep my folds"));
    dialog->addButton(tr("Use these folds"), Button::Kind::Primary, [this, dialog, shortest] {
        dialog->close();
        emit shorterWayTaken(shortest);
    });
    dialog->open();
}

} // namespace orime
