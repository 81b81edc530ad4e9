#include "app/ui/screens/review/review_screen.h"

#include "app/ui/board/commentary.h"
#include "app/ui/board/description.h"
#include "app/ui/board/narration.h"
#include "app/ui/common/controls/card.h"
#include "app/ui/common/speech.h"

namespace orime {

ReviewScreen::ReviewScreen(const ReviewRequest& request, Profile& profile)
    : review_(request.puzzle, request.moves),
      profile_(profile),
      isOwn_(request.isOwn),
      tree_(new TreeView(review_)),
      made_(new FoldPanel(*request.puzzle.goal, tr("As it was folded"))),
      better_(new FoldPanel(*request.puzzle.goal, tr("A better fold"))),
      target_(new TargetView),
      verdict_(Label::paragraph({}, TextStyle::Title)),
      reason_(Label::paragraph({})),
      lesson_(new Button(QString(), Button::Kind::Primary)),
      desk_(new QBoxLayout(QBoxLayout::LeftToRight)) {
    setTitle(request.title, request.subtitle);
    layOut();
    setFirstFocus(tree_);

    connect(tree_, &TreeView::chosen, this, &ReviewScreen::choose);
    for (FoldPanel* panel : {made_, better_}) {
        connect(panel, &FoldPanel::playOnAsked, this, [this, panel] { playOnAfter(panel->fold()); });
    }
    connect(lesson_, &Button::clicked, this, [this] { emit tutorialRequested(lessonOnOffer().value()); });
    connect(&review_, &ReviewSession::found, this, &ReviewScreen::noteFinding);
    connect(&review_, &ReviewSession::slipFound, this, [this] {
        // The tree takes its first fold with the focus, which is no choice of the player's.
        if (review_.slip() && tree_->currentIndex().row() <= 0 && tree_->currentIndex().column() <= 0) {
            tree_->choose(*review_.slip());
        }
    });

    if (review_.tree().tries().empty()) {
        verdict_->setText(tr("No fold was made."));
        for (QWidget* part : QWidgetList{tree_, made_, better_, lesson_}) {
            part->hide();
        }
    } else {
        tree_->setCurrentIndex(tree_->model()->index(0, 0));
    }
}

ReviewScreen::~ReviewScreen() {
    delete tree_; // before the review that it shows
}

void ReviewScreen::layOut() {
    const Goal& goal = *review_.puzzle().goal;
    auto* card = new Card(tr("Target"));
    target_->setFigure(goal.figure());
    target_->setAccessibleName(tr("Target"));
    target_->setAccessibleDescription(Description::of(goal.figure(), goal.mode()));
    card->content()->addWidget(target_);

    auto* boards = new QHBoxLayout;
    boards->addWidget(made_, 1);
    boards->addWidget(card, 0, Qt::AlignVCenter);
    boards->addWidget(better_, 1);
    desk_->addWidget(tree_);
    desk_->addLayout(boards, 1);

    // The boards keep their size from one fold to the next, whatever there is to say.
    QSizePolicy keepsRoom = better_->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    better_->setSizePolicy(keepsRoom);
    reason_->setMinimumHeight(2 * reason_->fontMetrics().lineSpacing() + 2);
    reason_->setAlignment(Qt::AlignTop);

    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addWidget(verdict_);
    words->addWidget(reason_);
    auto* foot = new QHBoxLayout;
    foot->addLayout(words, 1);
    foot->addWidget(lesson_);
    body()->addLayout(desk_, 1);
    body()->addLayout(foot);
    card->setHidden(Handling::of(goal.mode()).hasGuide);
}

void ReviewScreen::resizeEvent(QResizeEvent* /*event*/) {
    constexpr int kLeastWidthForTreeBeside = 900;
    const bool isBeside = width() >= kLeastWidthForTreeBeside && width() > height();
    desk_->setDirection(isBeside ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
}

void ReviewScreen::showEvent(QShowEvent* /*event*/) {
    if (chosen_ != FoldTree::kFlatSheet) {
        showChosen(); // its lesson may have been taken meanwhile
    }
}

void ReviewScreen::choose(int node) {
    chosen_ = node;
    review_.hurry(node);
    showChosen();
    speakMistake();
}

void ReviewScreen::noteFinding(int node) {
    const std::optional<Reason>& reason = review_.findingOf(node).value().reason;
    if (reason && isOwn_) {
        Lessons::noteMistake(reason->kind, *review_.puzzle().goal, review_.tree().foldsTo(node), profile_);
    }
    const std::optional<Finding>& chosen = review_.findingOf(chosen_);
    if (node == chosen_) {
        showChosen();
        speakMistake();
    } else if (reason && lesson_->isHidden() && chosen && chosen->reason &&
               chosen->reason->kind == reason->kind) {
        showChosen(); // it has now been met twice
    }
}

void ReviewScreen::showChosen() {
    const FoldTree::Node& made = review_.tree()[chosen_];
    const PositionPtr& before = review_.tree()[made.parent].paper;
    const std::optional<Finding>& finding = review_.findingOf(chosen_);
    const bool isExplained = review_.isSettled(chosen_) && finding->better;
    const Evidence evidence = finding && finding->reason ? finding->reason->evidence : Evidence();

    made_->showFold(before, made.fold, evidence);
    target_->setMarked(evidence.target);
    better_->setVisible(isExplained);
    if (isExplained) {
        better_->showFold(before, *finding->better);
    }

    verdict_->setText(finding ? Commentary::of(made, *finding) : tr("Looking at fold %1…").arg(made.depth));
    if (finding && finding->reason) {
        reason_->setText(Commentary::of(*finding->reason));
    } else {
        reason_->setText(isExplained ? tr("The search proves it, but there is no simple reason to show.")
                                     : QString());
    }

    const std::optional<Tutorial> tutorial = lessonOnOffer();
    lesson_->setText(tutorial ? tr("Lesson: %1").arg(tutorial->title) : QString());
    lesson_->setVisible(tutorial.has_value());
}

void ReviewScreen::speakMistake() {
    // The tree itself tells of the fold and its cost.
    const std::optional<Finding>& finding = review_.findingOf(chosen_);
    if (!review_.isSettled(chosen_) || !finding->better) {
        return;
    }
    const Evidence evidence = finding->reason ? finding->reason->evidence : Evidence();
    announce(this, QStringList{reason_->text(), Commentary::placeOf(evidence, review_.puzzle().goal->mode()),
                               tr("Better: %1").arg(Narration::of(*finding->better))}
                       .join(u' ')
                       .simplified());
}

std::optional<Tutorial> ReviewScreen::lessonOnOffer() const {
    const std::optional<Finding>& finding = review_.findingOf(chosen_);
    return isOwn_ && finding && finding->reason
               ? Lessons::tutorialFor(finding->reason->kind, review_.puzzle().goal->mode(), profile_)
               : std::nullopt;
}

void ReviewScreen::playOnAfter(Fold fold) {
    Folds made = review_.tree().foldsTo(chosen_);
    made.back() = fold;
    emit playOnRequested(review_.puzzle(), made);
}

} // namespace orime
