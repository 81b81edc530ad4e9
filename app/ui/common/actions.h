#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include <QAction>
#include <QCoreApplication>

namespace orime {

/// Everything that a key does.
enum class Command : std::uint8_t {
    SlideCrease,
    TurnCrease,
    SwapSides,
    MakeFold,
    SwitchSide,
    MarkFlapSide,
    MarkOtherSide,
    Back,
    Undo,
    Redo,
    Reset,
    Backwards,
    HelpMe,
    Skip,
    ReadTarget,
    ReadPaper,
    ReadDifference,
    Explore,
    Previous,
    Next,
    Keep,
    SelectPuzzle,
    MoveEarlier,
    MoveLater,
    Mute,
    Open,
    Paste,
    FullScreen,
    Help,
    Quit,
};

/// The one registry of commands. Keys, buttons and the help all come from it.
class Actions {
    Q_DECLARE_TR_FUNCTIONS(Actions)

public:
    /// In the order of the help.
    static std::vector<Command> all();
    static QString textOf(Command command);
    /// The keys that are worth telling of, as the platform writes them.
    static QString keysText(Command command);
    /// For a command that only means something at one stage of a gesture, and so is no shortcut.
    static bool isKeyOf(Command command, int key);

    /// An action whose keys work while its owner shows.
    static QAction* add(Command command, QWidget* owner, const std::function<void()>& run);
    /// Whether the window's action is to work in its dialogs too.
    static bool worksInDialogs(const QAction& action);

private:
    struct Entry;
    static Entry entryOf(Command command);
};

} // namespace orime
