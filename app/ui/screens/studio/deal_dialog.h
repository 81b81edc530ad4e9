#pragma once

#include <QTimer>

#include "app/player/async/background.h"
#include "app/player/library/kept_pack.h"
#include "app/player/library/pack_deal.h"
#include "app/ui/common/controls/label.h"
#include "app/ui/common/controls/radio_group.h"
#include "app/ui/common/dialog.h"
#include "app/ui/puzzles/sheet_choice.h"

namespace orime {

/// Asks for a mode, a sheet, a range of pars and a number, and deals that many puzzles for a pack. Closing it
/// stops that.
class DealDialog : public Dialog {
    Q_OBJECT

public:
    DealDialog(KeptPackPtr present, Date today, QWidget* over);

signals:
    /// They may be fewer than were asked for.
    void dealt(const std::vector<orime::Puzzle>& puzzles, int asked);

private:
    QList<RadioGroup*> choices() const { return {mode_, sheet_, lowest_, highest_, count_}; }
    void start();

    KeptPackPtr present_;
    Date today_;
    RadioGroup* mode_;
    SheetChoice* sheet_;
    RadioGroup* lowest_;
    RadioGroup* highest_;
    RadioGroup* count_;
    Label* status_;
    Button* deal_;
    QTimer watch_;
    Background dealing_;
};

} // namespace orime
