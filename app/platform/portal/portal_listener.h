#pragma once

#include <QDBusArgument>
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVariant>

#include "app/platform/desktop.h"

namespace orime {

/// Passes the desktop portal's settings on, at the start and as they change. It never waits for an answer.
class PortalListener : public QObject {
    Q_OBJECT

public:
    PortalListener(DesktopWatcher* watcher, QDBusConnection bus) : QObject(watcher), watcher_(watcher) {
        const QString path = QStringLiteral("/org/freedesktop/portal/desktop");
        const QString settings = QStringLiteral("org.freedesktop.portal.Settings");
        qRegisterMetaType<QDBusVariant>(); // the slots are found by their types' names
        bus.connect({}, path, settings, QStringLiteral("SettingChanged"), this,
                    SLOT(readChange(QString, QString, QDBusVariant)));
        auto question = QDBusMessage::createMethodCall(QStringLiteral("org.freedesktop.portal.Desktop"), path,
                                                       settings, QStringLiteral("ReadAll"));
        question << QStringList{"org.freedesktop.appearance", "org.gnome.desktop.interface",
                                "org.gnome.desktop.a11y.interface", "org.kde.kdeglobals.KDE"};
        bus.callWithCallback(question, this, SLOT(readAll(QDBusMessage)));
    }

private slots:
    void readAll(const QDBusMessage& answer) {
        if (answer.signature() != u"a{sa{sv}}") {
            return;
        }
        QVariantHash settings;
        const auto groups = qdbus_cast<QMap<QString, QVariantMap>>(answer.arguments().constFirst());
        for (const auto& [group, values] : groups.asKeyValueRange()) {
            for (const auto& [name, value] : values.asKeyValueRange()) {
                settings.insert(group + u' ' + name, value);
            }
        }
        watcher_->hear(settings);
    }

    void readChange(const QString& group, const QString& name, const QDBusVariant& value) {
        watcher_->hear({{group + u' ' + name, value.variant()}});
    }

private:
    DesktopWatcher* watcher_;
};

} // namespace orime
