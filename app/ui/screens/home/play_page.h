#pragma once

#include "app/player/day_watcher.h"
#include "app/player/library/puzzle_library.h"
#include "app/player/profile/profile.h"
#include "app/ui/common/screen.h"
#include "app/ui/puzzles/lessons.h"

namespace orime {

class ContinueBar;
class LevelSelect;
class PracticeCard;
class TodayCard;

/// Home's first place: continue, today's puzzles, practice, levels and packs. It follows the profile and the
/// date by itself.
class PlayPage : public Screen {
    Q_OBJECT

public:
    PlayPage(Profile& profile, const Clock& clock, const PuzzleLibrary& library);

signals:
    void playRequested(const orime::PlayRequest& request);
    void tutorialRequested(const orime::Tutorial& tutorial);
    void packRequested(const QString& id);
    void openRequested();
    void archiveRequested();
    void practiceRequested();

protected:
    bool event(QEvent* event) override;

private:
    void refresh();

    Profile& profile_;
    DayWatcher day_;
    ContinueBar* continue_;
    TodayCard* today_;
    PracticeCard* practice_;
    LevelSelect* levels_;
};

} // namespace orime
