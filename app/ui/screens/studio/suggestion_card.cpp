#include "app/ui/screens/studio/suggestion_card.h"

#include <utility>

#include <QGridLayout>
#include <QPainter>

#include "app/render/target_painter.h"
#include "app/ui/board/description.h"
#include "app/ui/common/controls/button.h"
#include "app/ui/common/controls/radio_group.h"
#include "app/ui/common/speech.h"
#include "app/ui/puzzles/wording.h"

namespace orime {

class SuggestionTile : public RadioTile {
    Q_DECLARE_TR_FUNCTIONS(SuggestionTile)

public:
    SuggestionTile() {
        setFont(fontOf(TextStyle::Small));
        // The grid keeps its shape while it has gaps.
        QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        policy.setRetainSizeWhenHidden(true);
        setSizePolicy(policy);
    }

    void setSuggestion(const Suggestion& suggestion) {
        const int percent = percentOf(suggestion.match);
        const QString par = Wording::par(static_cast<int>(suggestion.puzzle.solution.value().size()));
        setText(Wording::listed({tr("%L1%").arg(percent), par}));
        setAccessibleName(Wording::listed({tr("match %1%").arg(percent), par}));
        if (goal_ != suggestion.puzzle.goal) {
            goal_ = suggestion.puzzle.goal;
            setAccessibleDescription(Description::of(goal_->figure(), goal_->mode()));
            update();
        }
    }

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override { return {2 * kTouchSize, kTouchSize + kMargin}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paintTile(painter, *this, isChecked() ? theme().ground : theme().card,
                  isChecked() ? theme().accent : theme().border);
        QRect inner = rect().adjusted(2, 8, -2, -5);
        painter.setPen(isChecked() ? theme().ink : theme().muted);
        painter.drawText(inner, Qt::AlignHCenter | Qt::AlignBottom, text());
        inner.adjust(6, 0, -6, -fontMetrics().height() - 2);
        paintTarget(painter, *goal_, inner, isChecked() ? theme().front : theme().ink);
    }

private:
    GoalPtr goal_;
};

SuggestionCard::SuggestionCard(DrawingSession& session)
    : Card(tr("Nearest shapes")), session_(session), status_(Label::paragraph({}, TextStyle::Small)) {
    constexpr int kTilesInRow = 2;
    auto* grid = new QGridLayout;
    grid->setSpacing(6);
    content()->addLayout(grid, 1);
    content()->addWidget(status_);
    for (int place = 0; place < kFindWhileDrawing.count; ++place) {
        tiles_.push_back(new SuggestionTile);
        grid->addWidget(tiles_.back(), place / kTilesInRow, place % kTilesInRow);
        connect(tiles_.back(), &QAbstractButton::clicked, this, [this, place] { session_.pick(place); });
    }
    connect(&session, &DrawingSession::suggestionsChanged, this, &SuggestionCard::refresh);
    refresh();
}

void SuggestionCard::refresh() {
    const std::vector<Suggestion>& suggestions = session_.suggestions();
    for (std::size_t place = 0; place < tiles_.size(); ++place) {
        if (place < suggestions.size()) {
            tiles_[place]->setSuggestion(suggestions[place]);
        }
        tiles_[place]->setVisible(place < suggestions.size());
    }
    if (!suggestions.empty()) {
        SuggestionTile* chosen = tiles_[session_.choice()];
        chosen->setChecked(true);
        if (isAncestorOf(window()->focusWidget())) {
            chosen->setFocus(); // a better find may have moved it down
        }
    }

    const bool hasEnded = std::exchange(wasSearching_, session_.isSearching()) && !session_.isSearching();
    status_->setText(session_.isSearching() ? tr("Looking for nearer ones…")
                                            : tr("These are the nearest found."));
    if (hasEnded && !suggestions.empty() && isVisible()) {
        announce(this, tr("The nearest shape: %1.").arg(tiles_.front()->accessibleName()));
    }
}

} // namespace orime
