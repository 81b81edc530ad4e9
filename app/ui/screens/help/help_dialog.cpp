#include "app/ui/screens/help/help_dialog.h"

#include <QGridLayout>

#include "app/ui/common/label.h"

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
        name->setTone(Tone::Plain);
        table->addWidget(name, row, 0, Qt::AlignTop);
        auto* text = new Label(meaning, TextStyle::Small);
        text->setWordWrap(wraps);
        text->setAlignment(Qt::AlignTop);
        table->addWidget(text, row++, 1);
    }
    table->setRowStretch(row, 1);
    return table;
}

QString nameOf(const QKeySequence& keys) {
    return keys.toString(QKeySequence::NativeText);
}

} // namespace

HelpDialog::HelpDialog(QWidget* over) : Dialog(tr("How to play"), over) {
    setCardWidth(770);
    const Entries play{
        {tr("Shape"), tr("Fold the square until it fills the outline exactly. Hatching marks missing paper, "
                         "and dots mark excess.")},
        {tr("Colour"), tr("Fold the grid until it is the target. The smaller side folds over, and what lands "
                          "on top shows.")},
        {tr("Pull"), tr("Drag the paper to where it should land.")},
        {tr("Draw"), tr("Drag across the paper from outside, then choose a side.")},
        {tr("Click"),
         tr("Click the paper for the creases through that point, or a grid line to fold there.")},
        {tr("Stars"),
         tr("Three for par with no hint. Two for at most one more fold and one hint. Undo is free.")},
    };
    const Entries keys{
        {"← ↑ → ↓", tr("Start a crease, and slide it")},
        {nameOf(Qt::Key_Space), tr("Turn the crease")},
        {"F", tr("Swap sides")},
        {nameOf(Qt::Key_Enter), tr("Make the fold")},
        {nameOf(Qt::Key_Escape), tr("Cancel, or go back")},
        {"Z, " + nameOf(QKeySequence::Undo), tr("Undo")},
        {"Y, " + nameOf(QKeySequence::Redo), tr("Redo")},
        {"R", tr("Reset")},
        {"H", tr("Hint")},
        {"M", tr("Mute")},
        {nameOf(QKeySequence::Paste), tr("Open a copied code")},
        {"F11", tr("Full screen")},
        {"F1, ?", tr("This help")},
    };
    auto* columns = new QHBoxLayout;
    columns->setSpacing(28);
    columns->addLayout(tableOf(play, true), 1);
    columns->addLayout(tableOf(keys, false));
    content()->addLayout(columns);
    addButton(tr("Close"), Button::Kind::Primary);
}

} // namespace orime
