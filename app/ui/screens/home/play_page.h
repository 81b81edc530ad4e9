#pragma once

#include "app/player/day_watcher.h"
#include "app/player/profile/profile.h"
#include "app/player/progress/journey.h"
#include "app/player/session/lessons.h"
#include "app/ui/common/screen.h"

namespace orime {

class ChapterPanel;
class PracticeCard;
class TodayCard;

/// Home's first place: the present scene, beside today's puzzles and practice. It follows the profile and the
/// date by itself.
class PlayPage : public Screen {
    Q_OBJECT

public:
    PlayPage(Profile& profile, const Clock& clock);

    void showChapter(ChapterId chapter);

    /// Puts it above today's puzzles. It must bring its own gap.
    void addCard(QWidget* card);

signals:
    void playRequested(const orime::PlayRequest& request);
    void tutorialRequested(const orime::Tutorial& tutorial);
    void mapRequested(orime::ChapterId shown);
    void archiveRequested();
    void practiceRequested();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refresh();
    void focusFirst();

    DayWatcher day_;
    ChapterPanel* scene_;
    QVBoxLayout* column_;
    QWidget* side_;
    TodayCard* today_;
    PracticeCard* practice_;
};

} // namespace orime
