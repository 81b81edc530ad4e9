#include "app/ui/common/skip_question.h"

#include "app/ui/common/questions.h"

namespace orime {
namespace {

struct SkipQuestion {
    Q_DECLARE_TR_FUNCTIONS(SkipQuestion)
};

} // namespace

void askToGiveUp(QWidget* owner, const std::function<void()>& deal) {
    Questions::confirm(owner, SkipQuestion::tr("Give up your open puzzle?"),
                       SkipQuestion::tr("It scores nothing, and counts as lost in your rating. You see its "
                                        "solution, and then the next puzzle."),
                       SkipQuestion::tr("Deal another"), deal);
}

} // namespace orime
