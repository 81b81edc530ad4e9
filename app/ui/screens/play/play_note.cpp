#include "app/ui/screens/play/play_note.h"

#include "app/ui/board/commentary.h"
#include "app/ui/board/narration.h"

namespace orime {

PlayNote PlayNote::of(const PlaySession& session, const HintReason& reason) {
    const Attempt& attempt = session.attempt();
    if (!session.pause().isEmpty()) {
        return {session.pause(), Emphasis::Warning};
    }
    if (session.hint()) {
        return {(of(*session.hint()) + u' ' + Commentary::of(reason)).trimmed()};
    }
    if (session.carriedHints()) {
        return {ofCarriedHints(session)};
    }
    if (const QString obstacle = Narration::ofObstacle(attempt); !obstacle.isEmpty()) {
        return {obstacle, Emphasis::Warning, true};
    }
    if (const auto ghost = session.pencil().ghostAfter(attempt.folds()); ghost && !ghost->picks().empty()) {
        return of(*ghost, attempt);
    }
    return {session.lastFold() ? of(*session.lastFold()) : QString()};
}

PlayNote PlayNote::of(const Ghost& ghost, const Attempt& attempt) {
    const Outlook outlook = ghost.outlookFor(attempt.position());
    if (outlook.reached.isEmpty()) {
        return {tr("The paper no longer spans enough to fill this ghost."), Emphasis::Warning,
                !attempt.folds().empty()};
    }
    if (!ghost.contains(attempt.position())) {
        const QString fit =
            tr("If you guessed right, the paper must first fit inside the ghost. What does not is shaded.");
        return {(fit + u' ' + Narration::ofMarks(outlook)).trimmed()};
    }
    if (!outlook.lacking.isEmpty()) {
        return {
            tr("The paper fits inside the ghost, but the striped places lack paper on both sides of their "
               "mirror.")};
    }
    if (attempt.position().refusal(ghost.picks().back())) {
        return {tr("The paper fits, but cannot be folded on the marked line."), Emphasis::Warning,
                !attempt.folds().empty()};
    }
    return {tr("The paper fits inside the ghost, and covers enough. Fold on the marked line.")};
}

QString PlayNote::ofCarriedHints(const PlaySession& session) {
    const std::optional<CarriedHints> carried = session.carriedHints();
    if (!carried) {
        return {};
    }
    return carried->areFromToday
               ? tr("%n hint(s) from earlier today still count here. They lapse at midnight, for attempts "
                    "begun after it.",
                    nullptr, carried->count)
               : tr("%n hint(s) from the day on which you began still count, until you win.", nullptr,
                    carried->count);
}

QString PlayNote::of(const Hint& hint) {
    if (hint.undos == 0) {
        return tr("Hint: %1 Enter makes it.").arg(Narration::of(hint.fold));
    }
    const QString undo = tr("Hint: undo %n fold(s), back to the marked step.", nullptr, hint.undos);
    return tr("%1 Then: %2").arg(undo, Narration::of(hint.fold));
}

QString PlayNote::of(const LastFoldHint& last) {
    return tr("The last fold: %1 The card shows the paper just before it.").arg(Narration::of(last.fold));
}

} // namespace orime
