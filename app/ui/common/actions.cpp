#include "app/ui/common/actions.h"

#include <stdexcept>

#include <QWidget>

namespace orime {

struct Actions::Entry {
    QString text;
    QList<QKeySequence> keys;
    /// The platform's own keys for it work too.
    QKeySequence::StandardKey standard = QKeySequence::UnknownKey;
    bool repeats = false;
    bool worksInDialogs = false;
};

Actions::Entry Actions::entryOf(Command command) {
    switch (command) {
        case Command::SlideCrease:
            return {tr("Start a crease, and slide it"),
                    {Qt::Key_Left, Qt::Key_Up, Qt::Key_Right, Qt::Key_Down}};
        case Command::TurnCrease:
            return {tr("Turn the crease"), {Qt::Key_Space}};
        case Command::SwapSides:
            return {tr("Swap sides"), {Qt::Key_F}};
        case Command::MakeFold:
            return {tr("Make the fold"), {Qt::Key_Enter, Qt::Key_Return}};
        case Command::SwitchSide:
            return {tr("Fold behind, or in front"), {Qt::Key_B}};
        case Command::MarkFlapSide:
            return {tr("Mark the cells on the flap’s side of the crease"), {Qt::Key_K}};
        case Command::MarkOtherSide:
            return {tr("Mark the cells on its other side"), {Qt::Key_L}};
        case Command::Back:
            return {tr("Cancel, or go back"), {Qt::Key_Escape}};
        case Command::Undo:
            return {.text = tr("Undo"),
                    .keys = {Qt::Key_Z, Qt::CTRL | Qt::Key_Z},
                    .standard = QKeySequence::Undo,
                    .repeats = true};
        case Command::Redo:
            return {.text = tr("Redo"),
                    .keys = {Qt::Key_Y, Qt::CTRL | Qt::Key_Y},
                    .standard = QKeySequence::Redo,
                    .repeats = true};
        case Command::Reset:
            return {tr("Reset"), {Qt::Key_R}};
        case Command::Backwards:
            return {tr("Work backwards"), {Qt::Key_U}};
        case Command::HelpMe:
            return {tr("Help me…"), {Qt::Key_H}};
        case Command::Skip:
            return {tr("Skip"), {Qt::Key_S}};
        case Command::ReadTarget:
            return {tr("Speak the target"), {Qt::Key_T}};
        case Command::ReadPaper:
            return {tr("Speak the paper"), {Qt::Key_P}};
        case Command::ReadDifference:
            return {tr("Speak how they differ"), {Qt::Key_D}};
        case Command::Explore:
            return {tr("Explore cell by cell"), {Qt::Key_E}};
        case Command::Previous:
            return {tr("Previous puzzle"), {Qt::Key_PageUp}};
        case Command::Next:
            return {tr("Next puzzle"), {Qt::Key_PageDown}};
        case Command::Keep:
            return {tr("Keep in My puzzles"), {Qt::CTRL | Qt::Key_S}, QKeySequence::Save};
        case Command::SelectPuzzle:
            return {tr("Select a pack’s puzzle"), {Qt::Key_Space}};
        case Command::MoveEarlier:
            return {.text = tr("Move it earlier"), .keys = {Qt::CTRL | Qt::Key_Left}, .repeats = true};
        case Command::MoveLater:
            return {.text = tr("Move it later"), .keys = {Qt::CTRL | Qt::Key_Right}, .repeats = true};
        case Command::Mute:
            return {.text = tr("Mute"), .keys = {Qt::Key_M}, .worksInDialogs = true};
        case Command::Open:
            return {tr("Open a code or a file"), {Qt::CTRL | Qt::Key_O}, QKeySequence::Open};
        case Command::Paste:
            return {tr("Open a copied code or card"), {Qt::CTRL | Qt::Key_V}, QKeySequence::Paste};
        case Command::FullScreen:
            return {.text = tr("Full screen"),
                    .keys = {Qt::Key_F11},
                    .standard = QKeySequence::FullScreen,
                    .worksInDialogs = true};
        case Command::Help:
            return {tr("This help"), {Qt::Key_F1, Qt::Key_Question}, QKeySequence::HelpContents};
        case Command::Quit:
            return {.text = tr("Quit"),
                    .keys = {Qt::CTRL | Qt::Key_Q},
                    .standard = QKeySequence::Quit,
                    .worksInDialogs = true};
    }
    throw std::logic_error("no such command");
}

std::vector<Command> Actions::all() {
    std::vector<Command> commands;
    for (int command = 0; command <= static_cast<int>(Command::Quit); ++command) {
        commands.push_back(static_cast<Command>(command));
    }
    return commands;
}

QString Actions::textOf(Command command) {
    return entryOf(command).text;
}

QString Actions::keysText(Command command) {
    if (command == Command::SlideCrease) {
        return QStringLiteral("← ↑ → ↓");
    }
    QStringList names;
    for (const QKeySequence& key : entryOf(command).keys) {
        names << key.toString(QKeySequence::NativeText);
    }
    return names.join(QStringLiteral(", "));
}

bool Actions::isKeyOf(Command command, int key) {
    return entryOf(command).keys.contains(QKeySequence(key));
}

QAction* Actions::add(Command command, QWidget* owner, const std::function<void()>& run) {
    Entry entry = entryOf(command);
    for (const QKeySequence& usual : QKeySequence::keyBindings(entry.standard)) {
        if (!entry.keys.contains(usual)) {
            entry.keys.append(usual); // a key given twice would be ambiguous, and do nothing
        }
    }
    auto* action = new QAction(entry.text, owner);
    action->setShortcuts(entry.keys);
    action->setAutoRepeat(entry.repeats);
    action->setData(entry.worksInDialogs);
    QObject::connect(action, &QAction::triggered, owner, run);
    owner->addAction(action);
    return action;
}

bool Actions::worksInDialogs(const QAction& action) {
    return action.data().toBool();
}

} // namespace orime
