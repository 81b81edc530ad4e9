#include "app/ui/screens/home/practice_card.h"

#include <QPainter>

#include "app/player/progress/mode_names.h"
#include "app/player/progress/practice_choice.h"
#include "app/render/text_line.h"
#include "app/render/theme.h"

namespace orime {

PracticeCard::PracticeCard(const Profile& profile) : profile_(profile) {
    setText(tr("Practice"));
    setAccessibleName(tr("Play") + ": " + text());
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumHeight(50);
    setMaximumHeight(92);
}

void PracticeCard::refresh() {
    const PracticeChoice choice = PracticeChoice::of(profile_);
    const Rating rating = profile_.practice().rating(choice.mode);
    if (rating.games > 0) {
        setAccessibleDescription(tr("%1 rating").arg(titleOf(choice.mode)) + ' ' +
                                 QLocale().toString(rating.rounded()));
    } else {
        setAccessibleDescription(choice.par ? tr("endless, at par %L1").arg(*choice.par)
                                            : tr("endless, at your level"));
    }
    update();
}

void PracticeCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintTile(painter, *this, theme().card, theme().border);
    painter.setPen(QPen(theme().accent, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({{-6, -7}, {0, 0}, {-6, 7}}).translated(width() - 18, height() / 2.0));

    const QRect words(18, height() / 2 - 22, width() - 46, 43);
    writeLine(painter, words, Qt::AlignTop, text(), TextStyle::Title, theme().ink);
    writeLine(painter, words, Qt::AlignBottom, accessibleDescription(), TextStyle::Small, theme().muted);
}

} // namespace orime
