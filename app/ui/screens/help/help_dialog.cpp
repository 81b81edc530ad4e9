#include "app/ui/screens/help/help_dialog.h"

#include <array>
#include <span>

#include <QGridLayout>

#include "app/player/progress/mode_names.h"
#include "app/player/session/lessons.h"
#include "app/ui/common/actions.h"
#include "app/ui/common/controls/flow_row.h"
#include "app/ui/common/controls/label.h"
#include "app/ui/common/speech.h"
#include "app/ui/screens/help/help_picture.h"
#include "generator/formats/puzzle_file.h"
#include "geometry/notation.h"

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

/// A puzzle, the folds that have been made in it, and the one that is being pulled.
struct Example {
    const char* puzzle;
    const char* made;
    std::optional<Fold> pulled;
};

/// The first shows how to pull, and each of the others its mode.
constexpr std::array<Example, 1 + kModes.size()> kExamples{{
    {R"({"mode": "shape", "solution": "SW10"})", "", Fold{Direction::SW, 10}},
    {R"({"mode": "shape", "solution": "SW10 E3 N2"})", "SW10", {}},
    {R"({"mode": "tone", "solution": "SW11 E2 N1b"})", "SW11", {}},
    {R"({"mode": "cut", "solution": "W4 S4 NW0 S3", "cut": "SW4"})", "", {}},
    {R"({"mode": "colour", "sheet": ["BBCAA", "CBDCA", "DCBAC", "BDDCC"], "target": ["BAA"]})", "",
     Fold{Direction::W, 3}},
}};
static_assert(kExamples.back().puzzle != nullptr, "each mode needs an example");

QLayout* panelOf(const Example& example, const Entries::value_type& entry) {
    auto* title = new Label(entry.first, TextStyle::Strong);
    Label* text = Label::paragraph(entry.second, TextStyle::Small);
    QSizePolicy asWideAsThePicture = text->sizePolicy();
    asWideAsThePicture.setHorizontalPolicy(QSizePolicy::Ignored);
    text->setSizePolicy(asWideAsThePicture);
    text->setAlignment(Qt::AlignTop);
    title->setBuddy(text);
    auto* panel = new QVBoxLayout;
    panel->setSpacing(4);
    panel->addWidget(
        new HelpPicture(*parsePuzzle(example.puzzle).goal, parseFolds(example.made), example.pulled));
    panel->addSpacing(4);
    panel->addWidget(title);
    panel->addWidget(text, 1);
    return panel;
}

/// There is an entry for each example.
QWidget* pageOfPictures(const Entries& entries) {
    auto* page = new QWidget;
    auto* row = new FlowRow(page);
    row->setContentsMargins({});
    row->setSpacing(kGap);
    QHBoxLayout* pair = nullptr; // a narrow window has two to a line
    for (std::size_t i = 0; i < kExamples.size(); ++i) {
        if (i % 2 == 0) {
            pair = new QHBoxLayout;
            row->addLayout(pair, i + 1 < kExamples.size() ? 2 : 1);
        }
        pair->addLayout(panelOf(kExamples[i], entries[i]), 1);
    }
    return page;
}

QWidget* pageOfKeys(const Entries& keys, const Entries& more) {
    auto* page = new QWidget;
    auto* columns = new FlowRow(page);
    columns->setContentsMargins({});
    columns->setSpacing(28);
    columns->addLayout(tableOf(keys, false));
    constexpr int kLeastWidthOfProse = 180; // with less room, it goes below the keys
    QGridLayout* prose = tableOf(more, true);
    prose->setColumnMinimumWidth(1, kLeastWidthOfProse);
    columns->addLayout(prose, 1);
    return page;
}

} // namespace

HelpDialog::HelpDialog(QWidget* over) : Dialog(tr("How to play"), over) {
    setCardWidth(940);
    Entries pictured{{tr("Pull"), tr("Drag the paper to where it should land.")}};
    for (const Example& example : std::span(kExamples).subspan(1)) {
        const Mode mode = parsePuzzle(example.puzzle).goal->mode();
        pictured.emplace_back(titleOf(mode), Lessons::ruleOf(mode));
    }
    const Entries more{
        {tr("Draw"), tr("Drag across the paper from outside, then choose a side.")},
        {tr("Click"),
         tr("Click the paper for the creases through that point, or a grid line to fold there.")},
        {tr("Backwards"),
         tr("Open the target along the edge that you take for its last crease. The paper must fit inside "
            "that ghost, and cover each place or its mirror image. It is free.")},
        {tr("Stars"),
         tr("Three for par with no hint. Two for at most one more fold and one hint. Undo costs no star.")},
        {tr("Clean"), tr("Three stars, with no fold undone.")},
    };
    Entries keys;
    for (const Command command : Actions::all()) {
        keys.emplace_back(Actions::keysText(command), Actions::textOf(command));
    }
    QWidget* front = pageOfPictures(pictured);
    QWidget* back = pageOfKeys(keys, more);
    back->hide();

    auto* pages = new QWidget;
    pages->setFocusPolicy(Qt::TabFocus);
    pages->setAccessibleName(tr("How to play"));
    // A screen reader is told of both sides at once, so that its user need not turn the page. As a
    // description, Orca 48 would leave it out whenever the dialog is there before it has seen the key.
    announce(this, spokenFormOf(pictured) + spokenFormOf(more) + spokenFormOf(keys));
    auto* column = new QVBoxLayout(pages);
    column->setContentsMargins({});
    column->addWidget(front);
    column->addWidget(back);
    content()->addWidget(pages);

    turn_ = addButton(tr("Keys and more"), Button::Kind::Plain, [this, front, back] {
        const bool showsKeys = back->isHidden();
        (showsKeys ? front : back)->hide();
        (showsKeys ? back : front)->show();
        turn_->setText(showsKeys ? tr("Pictures") : tr("Keys and more"));
    });
    addButton(tr("Close"), Button::Kind::Primary);
}

} // namespace orime
