#include "app/ui/screens/play/help_me_dialog.h"

#include <QGridLayout>

#include "app/player/progress/result_text.h"
#include "app/ui/common/controls/label.h"
#include "app/ui/puzzles/wording.h"

namespace orime {

HelpMeDialog::HelpMeDialog(PlaySession& session, std::initializer_list<Aid> kinds, QWidget* owner)
    : Dialog(session.attempt().solved() ? tr("Watch the solution?") : tr("What would help?"), owner) {
    const std::map<Aid, std::pair<QString, QString>> words{
        {Aid::NextFold, {tr("Next fold"), tr("What to fold now, after any undoing.")}},
        {Aid::LastFold, {tr("Last fold"), tr("The last fold, and the paper just before it.")}},
        {Aid::Solution, {tr("Watch the solution"), tr("Every fold, step by step.")}}};
    setCardWidth(620);
    auto* rows = new QGridLayout;
    rows->setHorizontalSpacing(kGap);
    rows->setVerticalSpacing(kGap);
    rows->setColumnStretch(1, 1);
    content()->addLayout(rows);
    for (const Aid aid : kinds) {
        const std::optional<int> price = session.priceOf(aid);
        if (!price) {
            continue;
        }
        const auto& [name, meaning] = words.at(aid);
        auto* button = new Button(name, rows->isEmpty() ? Button::Kind::Primary : Button::Kind::Plain);
        QStringList lines{meaning, priceText(session, aid, *price)};
        if (const auto fall = aid == Aid::Solution ? session.costOfGivingUp() : std::nullopt) {
            lines << Wording::ratingFall(fall->before, fall->after);
        }
        Label* text = Label::paragraph(lines.join(u'\n'), TextStyle::Small);
        QString spoken = text->text();
        const int stars = session.starsInReach(*price);
        text->setAccessibleName(spoken.replace(starRowOf(stars), Wording::stars(stars)));
        text->setBuddy(button); // so that it is read with its button, and not also with the dialog
        connect(button, &Button::clicked, &session, [this, &session, aid] {
            close();
            session.ask(aid);
        });
        const int row = rows->count() / 2;
        rows->addWidget(button, row, 0);
        rows->addWidget(text, row, 1);
    }
    if (session.acceptsMoves() && session.pencil().ghost() && session.offersPencil()) {
        content()->addWidget(Label::paragraph(tr("Working backwards is always free."), TextStyle::Small));
    }
    addButton(tr("Not now"));
}

QString HelpMeDialog::priceText(const PlaySession& session, Aid aid, int hints) {
    if (hints == 0 && aid == Aid::Solution && session.costOfGivingUp()) {
        return tr("It costs no more stars, but counts as giving up.");
    }
    if (hints == 0) {
        return aid == Aid::Solution ? tr("Free, since it can cost you no more stars here.")
                                    : tr("Free, since you have taken it already.");
    }
    const QString row = starRowOf(session.starsInReach(hints));
    return session.attempt().solved()
               ? tr("Counts as %n hint(s) if you try again today: %1 at best.", nullptr, hints).arg(row)
               : tr("Counts as %n hint(s): %1 at best.", nullptr, hints).arg(row);
}

} // namespace orime
