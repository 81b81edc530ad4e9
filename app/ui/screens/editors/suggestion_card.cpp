#include "app/ui/screens/editors/suggestion_card.h"

#include <utility>

#include <QGridLayout>
#include <QPainter>

#include "app/input/sheet_titles.h"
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
        const int percent = suggestion.percentAlike();
        const QString par = Wording::par(static_cast<int>(suggestion.puzzle.solution.value().size()));
        sheet_ = otherSheetOf(*suggestion.puzzle.goal);
        setText(Wording::listed({tr("%L1%").arg(percent), par}));
        setAccessibleName(Wording::listed({tr("likeness %L1%").arg(percent), par, sheet_}));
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
        inner.adjust(0, 0, 0, -fontMetrics().height());
        if (!sheet_.isEmpty()) {
            painter.drawText(inner, Qt::AlignHCenter | Qt::AlignBottom, sheet_);
            inner.adjust(0, 0, 0, -fontMetrics().height());
        }
        inner.adjust(6, 0, -6, -2);
        paintTarget(painter, *goal_, inner, isChecked() ? theme().front : theme().ink);
    }

private:
    GoalPtr goal_;
    QString sheet_; ///< empty for the square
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
    const bool isFarOff =
        !session_.isSearching() && !suggestions.empty() && !suggestions.front().comesClose();
    status_->setText(session_.isSearching() ? tr("Looking for nearer ones…")
                     : isFarOff             ? tr("Nothing comes close. Try a bolder, simpler shape.")
                                            : tr("These are the nearest found."));
    status_->setEmphasis(isFarOff ? Emphasis::Warning : Emphasis::Plain);
    if (hasEnded && !suggestions.empty() && isVisible()) {
        announce(this, isFarOff ? status_->text()
                                : tr("The nearest shape: %1.").arg(tiles_.front()->accessibleName()));
    }
}

} // namespace orime
