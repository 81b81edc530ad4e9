#pragma once

#include <optional>

#include "app/player/background.h"
#include "app/ui/common/button.h"
#include "app/ui/common/card.h"
#include "app/ui/common/figure_view.h"
#include "app/ui/common/label.h"
#include "generator/puzzle.h"

namespace orime {

/// A draft's target, with its par and difficulty as soon as they are worked out, and any shorter way.
class VerdictCard : public Card {
    Q_OBJECT

public:
    explicit VerdictCard(QWidget* parent = nullptr);

    /// Drops the search for the last puzzle, and starts one for this.
    void appraise(const std::optional<Puzzle>& puzzle);

signals:
    /// The maker would rather have these folds.
    void shorterWayTaken(const orime::Folds& folds);

private:
    struct Verdict {
        SearchResult shortest;
        std::optional<int> difficulty; ///< only where par is proven
    };

    void showVerdict(const Verdict& verdict);
    void showShorterWay();

    std::optional<Puzzle> puzzle_;
    Folds shortest_;
    FigureView* target_;
    Label* par_;
    Label* detail_;
    Button* shorter_;
    Background search_;
};

} // namespace orime
