#include "app/ui/screens/online/sync_status.h"

#include <QTextDocument>

#include "app/player/clock.h"

namespace orime {

SyncStatus::SyncStatus(const client::Client& client) : Button({}, Kind::Link), client_(client) {
    connect(&client, &client::Client::statusChanged, this, &SyncStatus::refresh);
    refresh();
}

QString SyncStatus::explain(const client::Joined& joined) {
    const client::Outbox& outbox = joined.outbox;
    if (joined.isForgotten) {
        return tr("The server no longer knows you.");
    }
    if (const auto refused = outbox.refused(); !refused.empty()) {
        return tr("Your result of %1 was refused. %2")
            .arg(QLocale().toString(toQDate(refused.back().date), QLocale::ShortFormat),
                 refused.back().reason);
    }
    if (outbox.waiting() > 0 && !outbox.trouble().isEmpty()) {
        return tr("%n result(s) will be sent later. %1", nullptr, outbox.waiting()).arg(outbox.trouble());
    }
    return {};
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
    const auto refused = static_cast<int>(joined->outbox.refused().size());
    if (joined->isForgotten) {
        setText(tr("Join again"));
    } else if (refused > 0) {
        setText(tr("%1 refused").arg(refused));
    } else if (joined->outbox.waiting() > 0) {
        setText(tr("%1 waiting").arg(joined->outbox.waiting()));
    } else {
        setText(tr("Results sent"));
    }
    const QString why = explain(*joined);
    setAccessibleName(tr("Online results: %1").arg(text()));
    setAccessibleDescription(why);
    setToolTip(why.isEmpty() ? accessibleName() : Qt::convertFromPlainText(why, Qt::WhiteSpaceNormal));
}

} // namespace orime
