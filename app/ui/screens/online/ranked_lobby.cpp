#include "app/ui/screens/online/ranked_lobby.h"

#include "app/player/progress/mode_names.h"
#include "app/ui/common/questions.h"
#include "generator/levels.h"
#include "sync/protocol/constants.h"

namespace orime {
namespace {

using protocol::kScoringPars;

constexpr int kPictureSize = 110;

FigureView* pictureOf(Figure figure, const QString& name) {
    auto* view = new FigureView(std::move(figure));
    view->setInPaperColour(true);
    view->setAccessibleName(name);
    view->setFixedSize(kPictureSize, kPictureSize);
    return view;
}

/// Lays a card out as on the home screen: words and a button, with a picture to their right.
void fill(Card& card, const QString& title, Label* text, Button* button, FigureView* picture) {
    text->setTone(Tone::Muted);
    auto* words = new QVBoxLayout;
    words->addWidget(new Label(title, TextStyle::Title));
    words->addWidget(text);
    words->addStretch();
    words->addWidget(button, 0, Qt::AlignLeft);
    auto* row = new QHBoxLayout;
    row->addLayout(words, 1);
    row->addWidget(picture);
    card.content()->addLayout(row);
}

} // namespace

RankedLobby::RankedLobby(client::RankedConnection& connection)
    : connection_(connection),
      note_(Label::paragraph({})),
      open_(new Card),
      openTarget_(pictureOf({}, tr("The open puzzle’s target"))),
      resume_(new Button(tr("Continue"), Button::Kind::Primary)) {
    body()->addWidget(
        Label::paragraph(tr("The server deals a fresh puzzle, checks every fold and gives the hints. "
                            "A day’s first five in each mode score 10 × par × stars.")));
    body()->addWidget(makeOpenCard());
    auto* modes = new QHBoxLayout;
    body()->addLayout(modes);
    for (const Mode mode : kModes) {
        modes->addWidget(makeModeCard(mode), 1);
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

QWidget* RankedLobby::makeOpenCard() {
    fill(*open_, tr("Your open puzzle"), Label::paragraph(tr("Dealing another uses this one up.")), resume_,
         openTarget_);
    connect(resume_, &Button::clicked, this, &RankedLobby::play);
    return open_;
}

QWidget* RankedLobby::makeModeCard(Mode mode) {
    auto* card = new Card;
    const ModeCard& parts =
        cards_[mode] = {card, Label::paragraph({}), new Button(tr("Deal"), Button::Kind::Primary)};
    parts.deal->setAccessibleName(tr("Deal: %1").arg(titleOf(mode)));
    const Figure example = chaptersOf(mode).at(1).puzzles.back().goal->figure();
    fill(*card, titleOf(mode), parts.status, parts.deal, pictureOf(example, tr("An example")));
    connect(parts.deal, &Button::clicked, this, [this, mode] { deal(mode); });
    return card;
}

void RankedLobby::deal(Mode mode) {
    const auto send = [this, mode] {
        isDealing_ = true;
        connection_.send(protocol::Next{mode});
    };
    const std::optional<protocol::RankedPuzzle>& open = connection_.state().value().puzzle;
    if (open && !open->attempt().solved()) {
        Questions::confirm(this, tr("Give up your open puzzle?"),
                           tr("Dealing another uses it up, and it scores nothing."), tr("Deal another"),
                           send);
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
    const bool isOpen = state.puzzle && !state.puzzle->attempt().solved();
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
        const int dealt = state.dealtToday.contains(mode) ? state.dealtToday.at(mode) : 0;
        const int left = static_cast<int>(kScoringPars.size()) - dealt;
        card.status->setText(
            left > 0 ? tr("%1 left to score today\nThe next has par %2").arg(left).arg(kScoringPars[dealt])
                     : tr("Today’s five are dealt. More are for practice."));
        card.deal->setAccessibleDescription(card.status->text());
        card.deal->setEnabled(isReady && isOffered);
    }
    setFirstFocus(isReady ? first : nullptr);
    if (isReady && first != nullptr && window()->focusWidget() == this) {
        first->setFocus();
    }
    showNote(state.needsUpdate);
}

void RankedLobby::showNote(bool needsUpdate) {
    const bool isReady = connection_.isSettled();
    const QString& trouble = connection_.trouble();
    note_->setTone(trouble.isEmpty() && !isReady ? Tone::Muted : Tone::Warning);
    if (isReady) {
        note_->setText(
            tr("Your open puzzle needs a newer version of Orime. Update to play it, or deal another."));
    } else {
        note_->setText(trouble.isEmpty() ? tr("Asking the server…") : tr("%1 Trying again…").arg(trouble));
    }
    note_->setVisible(!isReady || needsUpdate);
}

} // namespace orime
