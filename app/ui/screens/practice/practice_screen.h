#pragma once

#include "app/player/progress/practice_supply.h"
#include "app/ui/common/controls/button.h"
#include "app/ui/common/controls/radio_group.h"
#include "app/ui/common/screen.h"
#include "app/ui/puzzles/sheet_choice.h"

namespace orime {

class RatingCard;

/// The choice of a mode, a par and a sheet before endless play, and that mode's rating.
class PracticeScreen : public Screen {
    Q_OBJECT

public:
    PracticeScreen(Profile& profile, PracticeSupply& supply);

signals:
    void playRequested(const orime::PlayRequest& request);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void choose();
    void refresh();
    void askToSkip();
    void play();

    Profile& profile_;
    PracticeSupply& supply_;
    RadioGroup* mode_;
    RadioGroup* par_;
    SheetChoice* sheet_;
    Label* note_;
    Button* play_;
    Button* skip_;
    RatingCard* rating_;
};

} // namespace orime
