#include "app/ui/screens/home/players_dialog.h"

#include "app/ui/common/controls/label.h"
#include "app/ui/common/controls/scroller.h"
#include "app/ui/common/questions.h"

namespace orime {

PlayersDialog::PlayersDialog(const Roster& roster, int playing, QWidget* owner)
    : Dialog(tr("Players"), owner), roster_(roster) {
    constexpr int kTallestList = 300;
    setCardWidth(640);
    content()->addWidget(
        Label::paragraph(tr("Each player has their own progress, puzzles and ranking."), TextStyle::Small));

    auto* rows = new QWidget;
    auto* column = new QVBoxLayout(rows);
    column->setContentsMargins({});
    const std::vector<RosterEntry> players = roster.players();
    for (const RosterEntry& player : players) {
        column->addLayout(makeRow(player, player.number == playing, players.size() == 1));
    }
    auto* list = new Scroller(rows);
    list->setFixedHeight(std::min(kTallestList, rows->sizeHint().height()));
    content()->addWidget(list);

    addButton(tr("Add a player…"), Button::Kind::Plain, [this] {
        Questions::askName(this, tr("A new player"), {},
                           [this](const QString& name) { emit chosen(roster_.add(name)); });
    });
    addButton(tr("Close"));
}

QLayout* PlayersDialog::makeRow(const RosterEntry& player, bool isPlaying, bool isAlone) {
    auto* row = new QHBoxLayout;
    auto* choose = new Button(player.name, isPlaying ? Button::Kind::Primary : Button::Kind::Plain);
    choose->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    choose->setAccessibleName(isPlaying ? tr("%1, playing now").arg(player.name)
                                        : tr("Play as %1").arg(player.name));
    connect(choose, &Button::clicked, this, [this, player] { emit chosen(player); });
    row->addWidget(choose, 1);

    auto* rename = new Button(tr("Rename…"), Button::Kind::Link);
    rename->setAccessibleName(tr("Rename %1").arg(player.name));
    connect(rename, &Button::clicked, this, [this, player] {
        Questions::askName(this, tr("Rename %1").arg(player.name), player.name,
                           [this, player](const QString& name) {
                               roster_.rename(player, name);
                               emit renamed();
                           });
    });
    row->addWidget(rename);
    if (isAlone) {
        return row;
    }

    auto* remove = new Button(tr("Remove…"), Button::Kind::Link);
    remove->setAccessibleName(tr("Remove %1").arg(player.name));
    connect(remove, &Button::clicked, this, [this, player] {
        Questions::confirm(this, tr("Remove “%1”?").arg(player.name),
                           tr("Their progress is set aside on this computer, and not deleted. Results on a "
                              "server stay there."),
                           tr("Remove"), [this, player] { emit removalRequested(player); });
    });
    row->addWidget(remove);
    return row;
}

} // namespace orime
