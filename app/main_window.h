#pragma once

#include <memory>

#include "app/player/progress/practice_supply.h"
#include "app/player/progress/profile.h"
#include "app/preferences.h"
#include "app/ui/screens/online/online.h"
#include "app/ui/screens/screen_stack.h"
#include "app/ui/screens/studio/workshop.h"

namespace orime {

/// The game's one window. It joins the screens to each other, and holds no rule.
class MainWindow : public ScreenStack {
    Q_OBJECT

public:
    static constexpr QSize kLeastSize{800, 560};
    static constexpr QSize kFirstSize{1200, 760};

    MainWindow(Profile& profile, const Clock& clock);
    ~MainWindow() override;

    /// Shows level 1 to a new player, and home to any other.
    void start();

    void play(const PlayRequest& request);

    Preferences& preferences() { return preferences_; }
    Online& online() { return online_; }
    Workshop& workshop() { return workshop_; }

protected:
    void refill() override;
    void paintEvent(QPaintEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addShortcuts();
    void showSettings();
    void showNotice(const QString& notice);

    Profile& profile_;
    const Clock& clock_;
    Preferences preferences_;
    PracticeSupply practice_;
    Online online_{profile_, *this};
    Workshop workshop_{profile_, *this};
    bool hasPainted_ = false;
};

} // namespace orime
