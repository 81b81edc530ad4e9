#pragma once

#include <functional>
#include <vector>

#include "app/player/day_watcher.h"
#include "app/player/progress/play_request.h"
#include "app/ui/common/screen.h"

namespace orime {

class ContinueBar;
class DailyCard;
class FeatureCard;
class LevelSelect;
class PracticeSupply;
class Profile;

/// Continue, today's puzzles, practice and the levels. It follows the profile and the date by itself.
class HomeScreen : public Screen {
    Q_OBJECT

public:
    HomeScreen(Profile& profile, const Clock& clock, PracticeSupply& supply);

    /// Adds a link to the right end of the top row.
    void addLink(const QString& text, const std::function<void()>& action);

    void setPlayerName(const QString& name);
    /// Adds a small widget after the links.
    void addStatus(QWidget* status);

    /// Adds a widget below the levels.
    void addShelf(QWidget* shelf);

signals:
    void playRequested(const orime::PlayRequest& request);

    /// Asks for a PracticeScreen.
    void practiceRequested();
    void playersRequested();

protected:
    bool event(QEvent* event) override;

private:
    QLayout* makeCards();
    void refresh();
    void fitWidth();

    Profile& profile_;
    const Clock& clock_;
    DayWatcher day_;
    QVBoxLayout* page_;
    QBoxLayout* top_;
    QWidget* links_;
    ContinueBar* continue_;
    std::vector<DailyCard*> dailies_;
    FeatureCard* practice_;
    LevelSelect* levels_;
};

} // namespace orime
