#pragma once

#include <map>

#include <QStackedLayout>

#include "app/player/library/puzzle_library.h"
#include "app/ui/common/controls/label.h"
#include "app/ui/common/controls/tabs.h"
#include "app/ui/puzzles/lessons.h"
#include "app/ui/screens/home/chapter_list.h"
#include "app/ui/screens/home/level_grid.h"

namespace orime {

/// A tab for each mode, with its chapters and their levels, and one for packs. The mode last chosen is
/// remembered.
class LevelSelect : public QWidget {
    Q_OBJECT

public:
    LevelSelect(Profile& profile, const PuzzleLibrary& library);

    /// Turns to the chapter of the level to play next, if that level is another than it was.
    void refresh();
    /// The level to suggest in the mode last chosen.
    std::optional<LevelOrigin> next() const { return views_.at(mode()).next; }

signals:
    void levelChosen(const orime::LevelOrigin& level);
    void tutorialChosen(const orime::Tutorial& tutorial);
    void packChosen(const QString& id);
    void openRequested();
    /// Another tab was chosen; it shows at the next refresh().
    void tabChanged();

private:
    struct View {
        int chapter = 0;
        std::optional<LevelOrigin> next;
    };

    QWidget* makePacksPage(const PuzzleLibrary& library);
    Mode mode() const;
    int chapter() const;
    void showChapter();

    Profile& profile_;
    Tabs* tabs_;
    Label* note_;
    Button* lesson_;
    QStackedLayout* pages_;
    ChapterList* chapters_;
    LevelGrid* grid_;
    std::map<Mode, View> views_; ///< of each mode that has been shown
};

} // namespace orime
