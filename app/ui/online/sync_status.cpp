#include "app/ui/online/sync_status.h"

#include <QPainter>
#include <QTextDocument>

#include "app/player/records/clock.h"
#include "app/render/theme.h"

namespace orime {
namespace {

constexpr double kLampRadius = 3.5;
constexpr int kLampCentre = 10;
constexpr int kStatusIndent = 2 * kLampCentre;

} // namespace

SyncStatus::SyncStatus(const client::Client& client) : client_(client) {
    setFont(fontOf(TextStyle::Small));
    connect(&client, &client::Client::statusChanged, this, &SyncStatus::refresh);
    refresh();
}

QString SyncStatus::explain(const client::Joined& joined) {
    const client::Outbox& outbox = joined.outbox;
    if (joined.isForgotten) {
        return tr("The server no longer knows you.");
    }
    if (const auto refused = outbox.refused(); !refused.empty()) {
        const auto& [date, reason] = refused.back();
        return date ? tr("Your result of %1 was refused. %2")
                          .arg(QLocale().toString(toQDate(*date), QLocale::ShortFormat), reason)
                    : tr("A result in a set was refused. %1").arg(reason);
    }
    if (!outbox.trouble().isEmpty()) {
        return outbox.waiting() > 0 ? tr("%n result(s) will be sent later. %1", nullptr, outbox.waiting())
                                          .arg(outbox.trouble())
                                    : outbox.trouble();
    }
    if (outbox.held() > 0) {
        return tr("%n result(s) will be sent once the server has that mode.", nullptr, outbox.held());
    }
    return {};
}

QSize SyncStatus::sizeHint() const {
    return {kStatusIndent + fontMetrics().horizontalAdvance(text()) + kGap / 2, kTouchSize};
}

void SyncStatus::paintEvent(QPaintEvent* /*event*/) {
    const client::Joined* joined = client_.joined();
    const bool isAmiss = joined != nullptr && !explain(*joined).isEmpty();
    const QColor colour = isAmiss ? theme().warning : theme().muted;
    QPainter painter(this);
    paintTile(painter, *this, Qt::transparent, Qt::transparent);
    painter.setPen(QPen(colour, 1.25));
    // The lamp is hollow until the server has confirmed.
    painter.setBrush(joined != nullptr && joined->outbox.isConfirmed() ? QBrush(colour) : QBrush());
    painter.drawEllipse(QPointF(kLampCentre, height() / 2.0), kLampRadius, kLampRadius);
    painter.drawText(rect().adjusted(kStatusIndent, 0, 0, 0), Qt::AlignVCenter,
                     fontMetrics().elidedText(text(), Qt::ElideRight, width() - kStatusIndent + 1));
}

QString SyncStatus::summarise(const client::Joined& joined) {
    const client::Outbox& outbox = joined.outbox;
    if (joined.isForgotten) {
        return tr("Join again");
    }
    if (const auto refused = outbox.refused(); !refused.empty()) {
        return tr("%1 refused").arg(refused.size());
    }
    if (outbox.waiting() > 0) {
        return tr("%1 waiting").arg(outbox.waiting());
    }
    if (!outbox.isConfirmed()) {
        return outbox.trouble().isEmpty() ? tr("Checking…") : tr("Offline");
    }
    return outbox.held() > 0 ? tr("%1 kept for later").arg(outbox.held()) : tr("Results sent");
}

void SyncStatus::refresh() {
    const client::Joined* joined = client_.joined();
    // Showing a widget that has no parent yet would open a window.
    if (joined == nullptr || parentWidget() != nullptr) {
        setVisible(joined != nullptr);
    }
    if (joined == nullptr) {
        return;
    }
    setText(summarise(*joined));
    setAccessibleName(tr("Online results: %1").arg(text()));
    const QString why = explain(*joined);
    setAccessibleDescription(why.isEmpty() ? tr("Only dailies that count, sets and ranked play are sent.")
                                           : why);
    setToolTip(Qt::convertFromPlainText(accessibleDescription(), Qt::WhiteSpaceNormal));
    update();
}

} // namespace orime
