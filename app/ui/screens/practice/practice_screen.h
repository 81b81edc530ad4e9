#pragma once

#include "app/player/progress/practice_supply.h"
#include "app/ui/common/choice.h"
#include "app/ui/common/screen.h"

namespace orime {

/// The choice of a mode and a par, before endless play.
class PracticeScreen : public Screen {
    Q_OBJECT

public:
    PracticeScreen(Profile& profile, PracticeSupply& supply);

signals:
    void playRequested(const orime::PlayRequest& request);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    void choose();
    void refresh();
    void play();

    Profile& profile_;
    PracticeSupply& supply_;
    Choice* mode_;
    Choice* par_;
    Label* note_;
    Button* play_;
};

} // namespace orime
