#include "app/ui/screens/statistics/recent_card.h"

#include "app/player/async/when_finished.h"
#include "app/player/records/clock.h"
#include "app/ui/common/controls/flow_row.h"
#include "app/ui/common/controls/label.h"
#include "app/ui/common/tiles/figure_view.h"
#include "app/ui/puzzles/wording.h"
#include "game/tries.h"
#include "geometry/figure/cover.h"

namespace orime {
namespace {

constexpr int kRecentAtFirst = 3;

} // namespace

RecentCard::RecentCard(const Profile& profile)
    : Card(tr("Recent attempts")), profile_(profile), more_(new Button(tr("Show more"), Button::Kind::Link)) {
    content()->setSpacing(4);
    content()->addWidget(more_, 0, Qt::AlignLeft);
    connect(more_, &Button::clicked, this, [this] {
        showRows(Attempts::kMostRecent);
        rows_[kRecentAtFirst]->findChild<Button*>()->setFocus();
    });
    hide();
    whenFinished(profile.attempts().recent(), this,
                 [this](const std::vector<RecentAttempt>& attempts) { showAttempts(attempts); });
}

void RecentCard::showAttempts(const std::vector<RecentAttempt>& attempts) {
    for (const RecentAttempt& attempt : attempts) {
        rows_ << makeRow(attempt);
        content()->insertWidget(content()->indexOf(more_), rows_.back());
    }
    QWidget* before = more_->previousInFocusChain();
    for (Button* button : findChildren<Button*>()) {
        if (button != more_) {
            setTabOrder(std::exchange(before, button), button);
        }
    }
    showRows(kRecentAtFirst);
    setVisible(!rows_.isEmpty());
}

void RecentCard::showRows(int count) {
    for (int row = 0; row < rows_.size(); ++row) {
        rows_[row]->setVisible(row < count);
    }
    more_->setVisible(rows_.size() > count);
}

QWidget* RecentCard::makeRow(const RecentAttempt& attempt) {
    const Puzzle& puzzle = attempt.again.puzzle;
    const int par = puzzle.fewestKnownFolds();
    const QString title = Wording::describe(attempt.again);
    const QString outcome = Wording::listed(
        {attempt.score ? Wording::stars(attempt.score->stars(par)) : tr("skipped"),
         puzzle.par ? Wording::par(par) : QString(),
         Wording::effort(triesOf(attempt.moves), static_cast<int>(foldsThatStayed(attempt.moves).size())),
         QLocale().toString(toQDate(attempt.day), QLocale::ShortFormat)});

    auto* holder = new QWidget;
    auto* row = new FlowRow(holder);
    row->setContentsMargins({});
    auto* paper = new FigureView(visiblePart(attempt.paper));
    paper->setAccessibleName(title);
    paper->setFixedSize(paper->minimumSizeHint());
    row->addWidget(paper);
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    for (Label* label :
         {Label::paragraph(title, TextStyle::Strong), Label::paragraph(outcome, TextStyle::Small)}) {
        label->setMinimumWidth(1); // a name that is one long word must not widen the page
        words->addWidget(label);
    }
    row->addLayout(words, 1);

    const auto addButton = [&](const QString& text, const std::function<void()>& run) {
        auto* button = new Button(text);
        button->setAccessibleDescription(Wording::listed({title, outcome}));
        connect(button, &Button::clicked, this, run);
        row->addWidget(button);
    };
    const bool isOpen = profile_.attempts().isOpen(*puzzle.goal);
    if (!isOpen) {
        addButton(tr("Review"), [this, request = ReviewRequest{puzzle, attempt.moves, tr("Review"), title,
                                                               true}] { emit reviewRequested(request); });
    }
    addButton(isOpen ? tr("Continue") : tr("Play again"),
              [this, again = attempt.again] { emit playRequested(again); });
    return holder;
}

} // namespace orime
