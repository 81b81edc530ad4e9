#pragma once

#include "app/player/records/review_request.h"
#include "app/player/session/lessons.h"
#include "app/player/session/review_session.h"
#include "app/ui/board/target_view.h"
#include "app/ui/common/screen.h"
#include "app/ui/screens/review/fold_panel.h"
#include "app/ui/screens/review/tree_view.h"

namespace orime {

/// Every fold of an attempt, and for the one that is chosen what it cost, why, and what would have done.
class ReviewScreen : public Screen {
    Q_OBJECT

public:
    /// Throws InputError if the moves cannot be made.
    ReviewScreen(const ReviewRequest& request, Profile& profile);
    ~ReviewScreen() override;

    const ReviewSession& review() const { return review_; }
    TreeView* tree() const { return tree_; }

signals:
    void playOnRequested(const orime::Puzzle& puzzle, const orime::Folds& made);
    void tutorialRequested(const orime::Tutorial& tutorial);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void layOut();
    void choose(int node);
    void noteFinding(int node);
    void showChosen();
    void speakMistake();
    std::optional<Tutorial> lessonOnOffer() const;
    void playOnAfter(Fold fold);

    ReviewSession review_;
    Profile& profile_;
    bool isOwn_;
    int chosen_ = FoldTree::kFlatSheet;

    TreeView* tree_;
    FoldPanel* made_;
    FoldPanel* better_;
    TargetView* target_;
    Label* verdict_;
    Label* reason_;
    Button* lesson_;
    QBoxLayout* desk_; ///< the tree, and the boards beside it or below
};

} // namespace orime
