#include "app/ui/screens/studio/verdict_card.h"

#include <QGridLayout>

#include "app/ui/board/narration.h"
#include "app/ui/common/dialog.h"
#include "geometry/notation.h"

namespace orime {

VerdictCard::VerdictCard(QWidget* parent)
    : Card(tr("Target"), parent),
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
    appraise(std::nullopt);
}

void VerdictCard::appraise(const std::optional<Puzzle>& puzzle) {
    constexpr std::chrono::seconds kBudget{20};
    puzzle_ = puzzle;
    search_.cancel();
    shorter_->hide();
    const Figure target = puzzle ? puzzle->goal->figure() : Figure();
    target_->setFigure(target);
    target_->setAccessibleDescription(puzzle ? Narration::of(target) : QString());
    if (!puzzle) {
        par_->setText(tr("No folds yet"));
        detail_->setText(tr("Whatever you fold becomes the target."));
        return;
    }
    par_->setText(tr("Finding par…"));
    detail_->setText(tr("You used %n fold(s).", nullptr, static_cast<int>(puzzle->solution->size())));
    search_.run(
        [puzzle = *puzzle, kBudget](const std::stop_token& stop) {
            Verdict verdict{solve(puzzle, {.budget = kBudget, .stop = stop})};
            if (verdict.shortest.proven) {
                verdict.difficulty = puzzle.goal->difficulty(*verdict.shortest.folds, stop);
            }
            return verdict;
        },
        [this](const Verdict& verdict) { showVerdict(verdict); });
}

void VerdictCard::showVerdict(const Verdict& verdict) {
    shortest_ = verdict.shortest.folds.value();
    par_->setText((verdict.shortest.proven ? tr("Par %1") : tr("Best known: %1")).arg(shortest_.size()));
    detail_->setText(detail_->text() + u' ' +
                     (verdict.difficulty ? tr("Difficulty %1 of 100.").arg(*verdict.difficulty)
                                         : tr("There may be a shorter way.")));
    shorter_->setVisible(shortest_.size() < puzzle_->solution->size());
    announce(this, par_->text() + QStringLiteral(". ") + detail_->text());
}

void VerdictCard::showShorterWay() {
    constexpr int kColumns = 5;
    auto* dialog =
        new Dialog(tr("The same target in %n fold(s)", nullptr, static_cast<int>(shortest_.size())), this);
    dialog->setCardWidth(620);
    auto* steps = new QGridLayout;
    steps->setSpacing(kGap);
    dialog->content()->addLayout(steps);
    PositionPtr position = puzzle_->goal->start();
    for (int i = 0; i < std::ssize(shortest_); ++i) {
        position = position->after(shortest_[i]);
        auto* picture = new FigureView(position->figure());
        picture->setFixedSize(96, 96);
        picture->setAccessibleName(Narration::of(shortest_[i]));
        const QString caption =
            QStringLiteral("%1.  %2").arg(i + 1).arg(QString::fromStdString(toString(shortest_[i])));
        steps->addWidget(picture, 2 * (i / kColumns), i % kColumns, Qt::AlignHCenter);
        steps->addWidget(new Label(caption), 2 * (i / kColumns) + 1, i % kColumns, Qt::AlignHCenter);
    }
    dialog->addButton(tr("Keep my folds"));
    dialog->addButton(tr("Use these folds"), Button::Kind::Primary, [this, dialog, folds = shortest_] {
        dialog->close();
        emit shorterWayTaken(folds);
    });
    dialog->open();
}

} // namespace orime
