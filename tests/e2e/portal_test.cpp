#ifdef ORIME_PORTAL

#include <QDBusMetaType>
#include <QDBusVirtualObject>

#include <gtest/gtest.h>

#include "app/platform/portal/portal_listener.h"
#include "tests/app/support/desktop.h"
#include "tests/app/support/game.h"

namespace orime {
namespace {

using PortalSettings = QMap<QString, QVariantMap>;

/// Answers "ReadAll" as a desktop does that prefers dark, and has its animations off.
class DarkPortal : public QDBusVirtualObject {
public:
    QString introspect(const QString& /*path*/) const override { return {}; }

    bool handleMessage(const QDBusMessage& message, const QDBusConnection& bus) override {
        const PortalSettings settings{{"org.freedesktop.appearance", {{"color-scheme", 1U}}},
                                      {"org.gnome.desktop.interface", {{"enable-animations", false}}}};
        return message.member() == "ReadAll" && bus.send(message.createReply(QVariant::fromValue(settings)));
    }
};

TEST(Portal, TheLookFollowsTheDesktopAtTheStartAndLater) {
    qDBusRegisterMetaType<PortalSettings>();
    test::Process daemon("dbus-daemon", {"--session", "--nofork", "--print-address"},
                         QProcessEnvironment::systemEnvironment());
    const QString address = daemon.awaitLine("guid=").trimmed();
    QDBusConnection desktop = QDBusConnection::connectToBus(address, "desktop");
    const QString path = "/org/freedesktop/portal/desktop";
    DarkPortal portal;
    ASSERT_TRUE(desktop.registerService("org.freedesktop.portal.Desktop"));
    ASSERT_TRUE(desktop.registerVirtualObject(path, &portal));

    DesktopWatcher system{QPalette(Qt::lightGray), QFont()};
    ASSERT_EQ(system.look(), DesktopLook());
    const PortalListener listener(&system, QDBusConnection::connectToBus(address, "game"));
    ASSERT_TRUE(test::waitUntil([&] { return system.look().scheme == Scheme::Dark; }));
    EXPECT_TRUE(system.look().reducedMotion);

    auto change = QDBusMessage::createSignal(path, "org.freedesktop.portal.Settings", "SettingChanged");
    desktop.send(change << "org.freedesktop.appearance" << "color-scheme"
                        << QVariant::fromValue(QDBusVariant(2U)));
    EXPECT_TRUE(test::waitUntil([&] { return system.look().scheme == Scheme::Light; }));
}

} // namespace
} // namespace orime

#endif
