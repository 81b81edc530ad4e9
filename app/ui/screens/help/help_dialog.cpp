#include "app/ui/screens/help/help_dialog.h"

#include <QGridLayout>

#include "app/player/progress/mode_names.h"
#include "app/ui/common/actions.h"
#include "app/ui/common/controls/label.h"
#include "app/ui/common/controls/scroller.h"
#include "app/ui/puzzles/lessons.h"

namespace orime {
namespace {

using Entries = std::vector<std::pair<QString, QString>>;

QGridLayout* tableOf(const Entries& entries, bool wraps) {
    auto* table = new QGridLayout;
    table->setColumnStretch(1, 1);
    table->setHorizontalSpacing(kGap);
    table->setVerticalSpacing(wraps ? kGap : 6);
    int row = 0;
    for (const auto& [term, meaning] : entries) {
        auto* name = new Label(term, TextStyle::Small);
        name->setEmphasis(Emphasis::Plain);
        table->addWidget(name, row, 0, Qt::AlignTop);
        auto* text = new Label(meaning, TextStyle::Small);
        text->setWordWrap(wraps);
        text->setAlignment(Qt::AlignTop);
        name->setBuddy(text); // or a screen reader reads both columns across, as loose text
        table->addWidget(text, row++, 1);
    }
    table->setRowStretch(row, 1);
    return table;
}

QString spokenFormOf(const Entries& entries) {
    QString text;
    for (const auto& [term, meaning] : entries) {
        text += term + QStringLiteral(": ") + meaning + u'\n';
    }
    return text;
}

} // namespace

HelpDialog::HelpDialog(QWidget* over) : Dialog(tr("How to play"), over) {
    setCardWidth(770);
    Entries play;
    for (const Mode mode : kModes) {
        play.emplace_back(titleOf(mode), Lessons::ruleOf(mode));
    }
    const Entries ways{
        {tr("Pull"), tr("Drag the paper to where it should land.")},
        {tr("Draw"), tr("Drag across the paper from outside, then choose a side.")},
        {tr("Click"),
         tr("Click the paper for the creases through that point, or a grid line to fold there.")},
        {tr("Backwards"),
         tr("Open the target along the edge that you take for its last crease. The paper must fit inside "
            "that ghost, and cover each place or its mirror image. It is free.")},
        {tr("Stars"),
         tr("Three for par with no hint. Two for at most one more fold and one hint. Undo costs no star.")},
        {tr("Clean"), tr("Three stars, with no fold undone. Three clean wins open the next chapter.")},
    };
    play.insert(play.end(), ways.begin(), ways.end());
    Entries keys;
    for (const Command command : Actions::all()) {
        keys.emplace_back(Actions::keysText(command), Actions::textOf(command));
    }
    auto* page = new QWidget;
    auto* columns = new QHBoxLayout(page);
    columns->setContentsMargins({});
    columns->setSpacing(28);
    columns->addLayout(tableOf(play, true), 1);
    columns->addLayout(tableOf(keys, false));
    constexpr int kRoomForTheRest = 170;
    auto* scroller = new Scroller(page);
    scroller->setFixedHeight(std::min(520, over->window()->height() - kRoomForTheRest));
    scroller->setFocusPolicy(Qt::TabFocus);
    scroller->setAccessibleName(tr("How to play"));
    scroller->setAccessibleDescription(spokenFormOf(play) + spokenFormOf(keys));
    content()->addWidget(scroller);
    addButton(tr("Close"), Button::Kind::Primary);
}

} // namespace orime
