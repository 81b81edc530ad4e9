#include "app/ui/online/give_up_question.h"

#include "app/ui/common/questions.h"

namespace orime {
namespace {

struct GiveUpQuestion {
    Q_DECLARE_TR_FUNCTIONS(GiveUpQuestion)
};

} // namespace

void askToGiveUp(QWidget* owner, const std::function<void()>& deal) {
    Questions::confirm(owner, GiveUpQuestion::tr("Give up your open puzzle?"),
                       GiveUpQuestion::tr("It scores nothing, and counts as lost in your rating. You see its "
                                          "solution, and then the next puzzle."),
                       GiveUpQuestion::tr("Deal another"), deal);
}

} // namespace orime
