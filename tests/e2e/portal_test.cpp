#ifdef ORIME_PORTAL

#include <QDBusMetaType>
#include <QDBusVirtualObject>
#include <QFile>
#include <QRegularExpression>

#include <gmock/gmock.h>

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

/// Tells of text at 150%, but only when it is let.
class LatePortal : public QDBusVirtualObject {
public:
    QString introspect(const QString& /*path*/) const override { return {}; }

    bool handleMessage(const QDBusMessage& message, const QDBusConnection& /*bus*/) override {
        if (message.member() == "ReadAll") {
            question_ = message;
        }
        return message.member() == "ReadAll";
    }

    void answer(const QDBusConnection& bus) {
        ASSERT_TRUE(test::waitUntil([this] { return question_.has_value(); }));
        const PortalSettings settings{{"org.gnome.desktop.interface", {{"font-name", "Cantarell 17"}}}};
        bus.send(std::exchange(question_, {})->createReply(QVariant::fromValue(settings)));
    }

private:
    std::optional<QDBusMessage> question_;
};

enum class Start { Invitation, DamagedProfile };

/// The real program, on a private bus whose portal tells of large text just after the start.
class LateLargeText : public testing::TestWithParam<Start> {
protected:
    LateLargeText() {
        qDBusRegisterMetaType<PortalSettings>();
        EXPECT_TRUE(bus.registerService("org.freedesktop.portal.Desktop"));
        EXPECT_TRUE(bus.registerVirtualObject("/org/freedesktop/portal/desktop", &portal));
        if (GetParam() == Start::Invitation) {
            arguments << "orime:group/school.invalid/7K3QZ0M9XA/name=3762/";
        } else if (QFile database(folder.filePath("profile.db")); database.open(QFile::WriteOnly)) {
            database.write(QByteArray(4096, 'x'));
        }
    }

    void TearDown() override { QDBusConnection::disconnectFromBus(address); }

    QProcessEnvironment onTheBus(QProcessEnvironment environment) const {
        environment.insert("DBUS_SESSION_BUS_ADDRESS", address);
        environment.insert("LC_ALL", "C.UTF-8");
        environment.remove("LANGUAGE");
        return environment;
    }

    /// How the title of the start's dialog begins.
    static QString title() { return GetParam() == Start::Invitation ? "Join" : "About"; }

    QTemporaryDir folder;
    QStringList arguments{"--profile", folder.path(), "--verbose"};
    test::Process daemon{"dbus-daemon",
                         {"--session", "--nofork", "--print-address"},
                         QProcessEnvironment::systemEnvironment()};
    QString address = daemon.awaitLine("guid=");
    QDBusConnection bus = QDBusConnection::connectToBus(address, address);
    LatePortal portal;
};

TEST_P(LateLargeText, OnX11TheDialogStaysInFrontAndTheWindowInItsPlace) {
    const test::Desktop desktop({1920, 1080});
    const QRect place(300, 150, 1200, 750);
    const auto widthOfDialog = [&] {
        const QString shape =
            desktop.xdotool("search --sync --onlyvisible --name ^" + title() + " getwindowgeometry --shell");
        return shape.section("WIDTH=", 1).section('\n', 0, 0).toInt();
    };
    {
        test::Process game(ORIME_GAME, arguments, onTheBus(desktop.environment()));
        game.awaitLine("First frame");
        desktop.moveGameTo(place);
        const int widthBefore = widthOfDialog();

        portal.answer(bus);
        game.awaitLine("First frame");
        EXPECT_EQ(desktop.placeOfGame(), place);
        EXPECT_EQ(widthOfDialog(), widthBefore * 3 / 2);
        const QString inFront = desktop.xdotool("mousemove 900 525 getmouselocation").section("window:", 1);
        EXPECT_THAT(desktop.xdotool("getwindowname " + inFront).toStdString(),
                    testing::StartsWith(title().toStdString()));

        desktop.xdotool("sleep 0.5 key --delay 500 Escape ctrl+q");
        ASSERT_TRUE(game.waitForFinished());
        EXPECT_THAT(game.readAll().toStdString(), testing::Not(testing::HasSubstr("QHighDpiScaling")));
    }
    test::Process again(ORIME_GAME, arguments, onTheBus(desktop.environment()));
    again.awaitLine("First frame");
    EXPECT_EQ(desktop.placeOfGame(), place);
    portal.answer(bus);
    again.awaitLine("First frame");
    EXPECT_EQ(desktop.placeOfGame(), place);
}

TEST_P(LateLargeText, OnWaylandTheDialogComesBackAsTheNewWindowsChild) {
    QProcessEnvironment environment = onTheBus(QProcessEnvironment::systemEnvironment());
    environment.insert("XDG_RUNTIME_DIR", folder.path());
    const test::Process weston("weston",
                               {"--backend=headless-backend.so", "--socket=orime", "--idle-time=0",
                                "--no-config", "--width=1920", "--height=1080"},
                               environment);
    ASSERT_TRUE(test::waitUntil([&] { return QFile::exists(folder.filePath("orime")); }));
    environment.insert("WAYLAND_DISPLAY", "orime");
    environment.insert("QT_QPA_PLATFORM", "wayland");
    environment.insert("WAYLAND_DEBUG", "client"); // it prints each request to the compositor
    test::Process game(ORIME_GAME, arguments, environment);
    const auto awaitWindow = [&](const QString& start) {
        static const QRegularExpression name("xdg_toplevel.\\d+");
        return name.match(game.awaitLine("set_title(\"" + start)).captured();
    };
    awaitWindow(title());

    portal.answer(bus);
    const QString window = awaitWindow("Orime");
    game.awaitLine(".attach(wl_buffer"); // a window that shows nothing yet cannot be a parent
    const QString adoption = game.awaitLine(".set_parent(" + window + ')');
    EXPECT_THAT(adoption.toStdString(),
                testing::HasSubstr(awaitWindow(title()).toStdString() + ".set_parent"));
    game.awaitLine(".attach(wl_buffer");
}

INSTANTIATE_TEST_SUITE_P(AfterAStartWith, LateLargeText,
                         testing::Values(Start::Invitation, Start::DamagedProfile), [](const auto& test) {
                             return test.param == Start::Invitation ? "AnInvitation" : "ADamagedProfile";
                         });

} // namespace
} // namespace orime

#endif
