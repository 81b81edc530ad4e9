#include "app/ui/screens/rankings/ranked_lobby.h"

#include "app/player/progress/mode_names.h"
#include "app/ui/online/give_up_question.h"
#include "app/ui/puzzles/wording.h"
#include "generator/content/levels.h"
#include "sync/protocol/constants.h"

namespace orime {
namespace {

using protocol::kScoringPars;

constexpr int kPictureSize = 96;

FigureView* pictureOf(Figure figure, const QString& name) {
    auto* view = new FigureView(std::move(figure));
    view->setInPaperColour(true);
    view->setAccessibleName(name);
    view->setMaximumSize(kPictureSize, kPictureSize);
    return view;
}

/// From the second chapter where there is one, since the first is too plain to be typical.
Figure exampleOf(Mode mode) {
    const std::vector<Pack>& chapters = chaptersOf(mode);
    return chapters.at(chapters.size() > 1 ? 1 : 0).puzzles.back().goal->figure();
}

} // namespace

RankedLobby::RankedLobby(client::RankedConnection& connection)
    : connection_(connection),
      modes_(new QGridLayout),
      note_(Label::paragraph({})),
      open_(new Card),
      openTarget_(pictureOf({}, tr("The open puzzle’s target"))),
      resume_(new Button(tr("Continue"), Button::Kind::Primary)) {
    auto* ratings = new Button(tr("Everyone’s ratings"), Button::Kind::Link);
    header()->addWidget(ratings);
    connect(ratings, &Button::clicked, this, &RankedLobby::ratingsRequested);
    body()->addWidget(
        Label::paragraph(tr("The server deals a fresh puzzle, checks every fold and gives the hints. "
                            "A day’s first five in each mode score 10 × par × stars.")));
    body()->addWidget(makeOpenCard());
    body()->addLayout(modes_);
    for (const Mode mode : kModes) {
        modes_->addWidget(makeModeCard(mode), 0, modes_->count());
    }
    body()->addWidget(note_);
    body()->addStretch();
    setFocusPolicy(Qt::ClickFocus); // for Esc, while no button is enabled

    connect(&connection, &client::RankedConnection::settled, this, &RankedLobby::settle);
    connect(&connection, &client::RankedConnection::troubleChanged, this, &RankedLobby::refresh);
    connect(&connection, &client::RankedConnection::unsettled, this, &RankedLobby::refresh);
    connect(&connection.link(), &client::Link::offerChanged, this, &RankedLobby::refresh);
    connection.refresh();
    refresh();
}

/// In a narrow window, as with large text, the modes stand two by two.
void RankedLobby::resizeEvent(QResizeEvent* /*event*/) {
    constexpr int kLeastWidthForOneRow = 790;
    const int count = static_cast<int>(cards_.size());
    const int columns = width() < kLeastWidthForOneRow ? 2 : count;
    for (int place = 0; place < count; ++place) {
        modes_->addWidget(cards_.at(kModes.at(place)).card, place / columns, place % columns);
        modes_->setColumnStretch(place, place < columns ? 1 : 0);
    }
}

QWidget* RankedLobby::makeOpenCard() {
    Label* text = Label::paragraph(tr("Dealing another uses this one up."));
    text->setEmphasis(Emphasis::Muted);
    auto* words = new QVBoxLayout;
    words->addStretch();
    words->addWidget(new Label(tr("Your open puzzle"), TextStyle::Title));
    words->addWidget(text);
    words->addStretch();
    auto* row = new QHBoxLayout;
    row->setSpacing(kGap);
    row->addWidget(openTarget_);
    row->addLayout(words, 1);
    row->addWidget(resume_);
    open_->content()->addLayout(row);
    connect(resume_, &Button::clicked, this, &RankedLobby::play);
    return open_;
}

QWidget* RankedLobby::makeModeCard(Mode mode) {
    auto* card = new Card;
    const ModeCard& parts =
        cards_[mode] = {card, Label::paragraph({}, TextStyle::Strong), Label::paragraph({}),
                        new Button(tr("Deal"), Button::Kind::Primary)};
    parts.deal->setAccessibleName(tr("Deal: %1").arg(titleOf(mode)));
    parts.status->setEmphasis(Emphasis::Muted);
    auto* titles = new QVBoxLayout;
    titles->addWidget(new Label(titleOf(mode), TextStyle::Title));
    titles->addWidget(parts.rating);
    titles->addStretch();
    auto* top = new QHBoxLayout;
    top->addLayout(titles, 1);
    top->addWidget(pictureOf(exampleOf(mode), tr("An example")));
    card->content()->addLayout(top);
    card->content()->addWidget(parts.status);
    card->content()->addStretch();
    card->content()->addWidget(parts.deal, 0, Qt::AlignLeft);
    connect(parts.deal, &Button::clicked, this, [this, mode] { deal(mode); });
    return card;
}

void RankedLobby::deal(Mode mode) {
    const auto send = [this, mode] {
        isDealing_ = true;
        connection_.send(protocol::Next{mode});
    };
    if (connection_.state().value().hasOpenPuzzle()) {
        askToGiveUp(this, send);
    } else {
        send();
    }
}

void RankedLobby::settle() {
    refresh();
    if (std::exchange(isDealing_, false)) {
        play();
    }
}

void RankedLobby::play() {
    if (const auto& state = connection_.state(); state && state->puzzle) {
        emit playRequested(*state->puzzle);
    }
}

void RankedLobby::refresh() {
    const bool isReady = connection_.isSettled();
    const protocol::RunState state = connection_.state().value_or(protocol::RunState());
    const bool isOpen = state.hasOpenPuzzle();
    setFirstFocus(nullptr);
    if (isAncestorOf(window()->focusWidget()) && (!isReady || (!isOpen && resume_->hasFocus()))) {
        setFocus();
    }
    setTitle(tr("Ranked"), connection_.state() ? tr("%n point(s)", nullptr, state.points) : QString());
    open_->setVisible(isOpen);
    resume_->setEnabled(isReady && isOpen);
    if (isOpen) {
        openTarget_->setFigure(state.puzzle->goal->figure());
    }
    Button* first = isOpen ? resume_ : nullptr;
    for (const auto& [mode, card] : cards_) {
        const bool isOffered =
            connection_.link().offers(mode) && (!connection_.state() || state.dealtToday.contains(mode));
        card.card->setVisible(isOffered);
        first = first == nullptr && isOffered ? card.deal : first;
        showStanding(card, state, mode);
        card.deal->setEnabled(isReady && isOffered);
    }
    setFirstFocus(isReady ? first : nullptr);
    if (isReady && first != nullptr && window()->focusWidget() == this) {
        first->setFocus();
    }
    showNote(state.needsUpdate);
}

void RankedLobby::showStanding(const ModeCard& card, const protocol::RunState& state, Mode mode) {
    const auto rated = state.ratings.find(mode);
    if (rated == state.ratings.end()) {
        card.rating->clear();
    } else if (rated->second.games == 0) {
        card.rating->setText(tr("not rated yet"));
    } else {
        card.rating->setText(Wording::rating(rated->second.rating) + u'\n' +
                             tr("%n played", "ranked puzzles", rated->second.games));
    }
    const int dealt = state.dealtToday.contains(mode) ? state.dealtToday.at(mode) : 0;
    if (const int left = static_cast<int>(kScoringPars.size()) - dealt; left > 0) {
        card.status->setText(
            tr("%1 left to score today\nThe next has par %2").arg(left).arg(kScoringPars[dealt]));
    } else {
        card.status->setText(tr("Today’s five are dealt. More count for your rating alone."));
    }
    card.deal->setAccessibleDescription(Wording::listed({card.rating->text(), card.status->text()}));
}

void RankedLobby::showNote(bool needsUpdate) {
    const bool isReady = connection_.isSettled();
    const QString& trouble = connection_.trouble();
    note_->setEmphasis(trouble.isEmpty() && !isReady ? Emphasis::Muted : Emphasis::Warning);
    if (isReady) {
        note_->setText(
            tr("Your open puzzle needs a newer version of Orime. Update to play it, or deal another."));
    } else {
        note_->setText(trouble.isEmpty() ? tr("Asking the server…") : tr("%1 Trying again…").arg(trouble));
    }
    note_->setVisible(!isReady || needsUpdate);
}

} // namespace orime
