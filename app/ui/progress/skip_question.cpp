#include "app/ui/progress/skip_question.h"

#include "app/ui/common/actions.h"
#include "app/ui/common/questions.h"
#include "app/ui/puzzles/wording.h"

namespace orime {

void askToSkipPractice(QWidget* owner, const std::optional<RatingChange>& fall,
                       const std::function<void()>& skip) {
    if (!fall) {
        skip();
        return;
    }
    Questions::confirm(owner, QCoreApplication::translate("SkipQuestion", "Skip this puzzle?"),
                       Wording::ratingFall(fall->before, fall->after), Actions::textOf(Command::Skip), skip);
}

} // namespace orime
