#ifdef ORIME_PORTAL

#include <QDBusVirtualObject>

#include <gtest/gtest.h>

#include "app/platform/portal/portal_listener.h"
#include "tests/app/support/desktop.h"
#include "tests/app/support/game.h"

namespace orime {
namespace {

/// Answers "Read" as a desktop that prefers dark does.
class DarkPortal : public QDBusVirtualObject {
public:
    QString introspect(const QString& /*path*/) const override { return {}; }

    bool handleMessage(const QDBusMessage& message, const QDBusConnection& bus) override {
        const QDBusVariant twiceWrapped(QVariant::fromValue(QDBusVariant(1U)));
        return bus.send(message.createReply(QVariant::fromValue(twiceWrapped)));
    }
};

TEST(Portal, TheThemeFollowsTheDesktopAtTheStartAndLater) {
    test::Process daemon("dbus-daemon", {"--session", "--nofork", "--print-address"},
                         QProcessEnvironment::systemEnvironment());
    const QString address = daemon.awaitLine("guid=").trimmed();
    QDBusConnection desktop = QDBusConnection::connectToBus(address, "desktop");
    const QString path = "/org/freedesktop/portal/desktop";
    DarkPortal portal;
    ASSERT_TRUE(desktop.registerService("org.freedesktop.portal.Desktop"));
    ASSERT_TRUE(desktop.registerVirtualObject(path, &portal));

    SystemScheme system;
    system.setDark(false);
    const PortalListener listener(&system, QDBusConnection::connectToBus(address, "game"));
    ASSERT_TRUE(test::waitUntil([&] { return system.scheme() == Scheme::Dark; }));

    auto change = QDBusMessage::createSignal(path, "org.freedesktop.portal.Settings", "SettingChanged");
    desktop.send(change << "org.freedesktop.appearance" << "color-scheme"
                        << QVariant::fromValue(QDBusVariant(2U)));
    EXPECT_TRUE(test::waitUntil([&] { return system.scheme() == Scheme::Light; }));
}

} // namespace
} // namespace orime

#endif
