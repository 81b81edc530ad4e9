#pragma once

#include <functional>

#include "app/ui/common/controls/tabs.h"
#include "app/ui/common/screen.h"

namespace orime {

/// The game's name, a tab for each of its places, the settings and the player. Each place is a screen of its
/// own, made afresh whenever it is opened.
class HomeScreen : public Screen {
    Q_OBJECT

public:
    struct Place {
        QString title;
        std::function<Screen*()> make;
    };

    /// Going back from any other place leads to the first.
    HomeScreen(std::vector<Place> places, const QString& playerName);

    void showPlace(int place) { tabs_->setCurrentIndex(place); }
    /// Puts a dot on the tab of a place that has something to tell.
    void setFlagged(int place, bool isFlagged) { tabs_->setFlagged(place, isFlagged); }

signals:
    void settingsRequested();
    void playersRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void openPlace(int place);

    std::vector<Place> places_;

    Label* name_;
    Tabs* tabs_;
    QVBoxLayout* column_;
    Screen* page_ = nullptr;
};

} // namespace orime
