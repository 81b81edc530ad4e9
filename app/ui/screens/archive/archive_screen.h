#pragma once

#include <QDate>

#include "app/player/day_watcher.h"
#include "app/player/records/play_request.h"
#include "app/ui/common/controls/button.h"
#include "app/ui/common/controls/tabs.h"
#include "app/ui/common/screen.h"
#include "app/ui/puzzles/puzzle_tiles.h"

namespace orime {

class Profile;

/// The dailies up to today, a month at a time.
class ArchiveScreen : public Screen {
    Q_OBJECT

public:
    ArchiveScreen(Profile& profile, const Clock& clock);

signals:
    void playRequested(const orime::PlayRequest& request);

protected:
    void showEvent(QShowEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeCalendar();
    void turnBy(int months);
    void refresh();
    PuzzleTiles::Tile tileIn(int cell) const;
    QString monthTitle() const;
    DailyOrigin dailyIn(int cell) const;
    int cellOf(QDate date) const;

    const Profile& profile_;
    const Clock& clock_;
    DayWatcher day_;
    QDate month_; ///< its first day
    Tabs* mode_;
    Button* later_;
    PuzzleTiles* days_;
};

} // namespace orime
