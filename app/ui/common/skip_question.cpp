#include "app/ui/common/skip_question.h"

#include "app/ui/common/questions.h"
#include "sync/protocol/constants.h"

namespace orime {
namespace {

struct SkipQuestion {
    Q_DECLARE_TR_FUNCTIONS(SkipQuestion)
};

} // namespace

void askToGiveUp(QWidget* owner, const client::Link& link, const std::function<void()>& deal) {
    Questions::confirm(owner, SkipQuestion::tr("Give up your open puzzle?"),
                       link.has(protocol::kRatingFeature)
                           ? SkipQuestion::tr("It scores nothing, and counts as lost in your rating. You see "
                                              "its solution, and then the next puzzle.")
                           : SkipQuestion::tr("Dealing another uses it up, and it scores nothing."),
                       SkipQuestion::tr("Deal another"), deal);
}

} // namespace orime
