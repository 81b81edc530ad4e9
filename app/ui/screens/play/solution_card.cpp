#include "app/ui/screens/play/solution_card.h"

#include <QHBoxLayout>

namespace orime {

SolutionCard::SolutionCard()
    : Card(tr("Solution")), pause_(new Button(QString())), close_(new Button({}, Button::Kind::Primary)) {
    const auto makeStep = [this](const QString& face, const QString& name, int steps) {
        auto* button = new Button(face);
        button->setAccessibleName(name);
        connect(button, &Button::clicked, this, [this, steps] { emit stepped(steps); });
        return button;
    };
    auto* row = new QHBoxLayout;
    row->addWidget(makeStep(QStringLiteral("‹"), tr("One step back"), -1));
    row->addWidget(pause_, 1);
    row->addWidget(makeStep(QStringLiteral("›"), tr("One step on"), 1));
    content()->addLayout(row);
    content()->addWidget(close_);
    setFocusProxy(pause_);
    connect(pause_, &Button::clicked, this, &SolutionCard::runningToggled);
    connect(close_, &Button::clicked, this, &SolutionCard::closed);
}

void SolutionCard::showPlayback(const Playback& playback, bool isWon) {
    if (playback.isRunning()) {
        pause_->setText(tr("Pause"));
    } else {
        pause_->setText(playback.nextFold() ? tr("Go on") : tr("Once more"));
    }
    const QString usual = isWon ? tr("Done") : tr("Back to my paper");
    close_->setText(closeText_.isEmpty() ? usual : closeText_);
}

} // namespace orime
