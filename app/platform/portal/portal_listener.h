#pragma once

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVariant>

#include "app/platform/desktop.h"

namespace orime {

/// Follows the desktop portal's colour scheme, which Qt does by itself only from version 6.5.
class PortalListener : public QObject {
    Q_OBJECT

public:
    PortalListener(SystemScheme* system, QDBusConnection bus) : QObject(system), system_(system) {
        const QString path = QStringLiteral("/org/freedesktop/portal/desktop");
        const QString settings = QStringLiteral("org.freedesktop.portal.Settings");
        qRegisterMetaType<QDBusVariant>(); // the slots are found by their types' names
        bus.connect({}, path, settings, QStringLiteral("SettingChanged"), this,
                    SLOT(readChange(QString, QString, QDBusVariant)));
        auto question = QDBusMessage::createMethodCall(QStringLiteral("org.freedesktop.portal.Desktop"), path,
                                                       settings, QStringLiteral("Read"));
        bus.callWithCallback(question << group_ << name_, this, SLOT(readValue(QDBusVariant)));
    }

private slots:
    void readValue(const QDBusVariant& wrapped) {
        constexpr int kPrefersDark = 1;
        QVariant value = wrapped.variant();
        if (value.canConvert<QDBusVariant>()) {
            value = value.value<QDBusVariant>().variant(); // "Read" wraps it twice
        }
        system_->setDark(value.toInt() == kPrefersDark);
    }

    void readChange(const QString& group, const QString& name, const QDBusVariant& value) {
        if (group == group_ && name == name_) {
            readValue(value);
        }
    }

private:
    SystemScheme* system_;
    const QString group_ = QStringLiteral("org.freedesktop.appearance");
    const QString name_ = QStringLiteral("color-scheme");
};

} // namespace orime
