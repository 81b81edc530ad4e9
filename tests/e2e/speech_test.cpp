#include "app/ui/common/speech.h"

#include <QAccessible>
#include <qpa/qplatformaccessibility.h>
#include <qpa/qplatformintegration.h>

#include <gmock/gmock.h>
#include <private/qguiapplication_p.h>

#include "app/ui/common/dialog.h"
#include "tests/app/support/game.h"

namespace orime {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Stands where Qt's bridge to Windows does, and keeps what that would make a notification of.
class SpeechOnWindows : public testing::Test {
protected:
    SpeechOnWindows() {
        notified.clear();
        QAccessible::installUpdateHandler(hear);
        bridge().setActive(true);
    }

    void TearDown() override {
        bridge().setActive(false);
        QAccessible::installUpdateHandler(nullptr);
    }

    static QPlatformAccessibility& bridge() {
        return *QGuiApplicationPrivate::platformIntegration()->accessibility();
    }

    static void hear(QAccessibleEvent* event) {
        const QAccessibleInterface* source = event->accessibleInterface();
        if (event->type() != QAccessible::ValueChanged || source == nullptr || !source->isValid()) {
            return;
        }
        const QVariant value = static_cast<QAccessibleValueChangeEvent*>(event)->value();
        if (value.typeId() == QMetaType::QString) {
            EXPECT_FALSE(source->state().invisible);
            notified.push_back(value.toString().toStdString());
        }
    }

    static inline std::vector<std::string> notified;
};

TEST_F(SpeechOnWindows, AKeyThatReadsTheTargetSendsItsWords) {
    test::Game game;
    ASSERT_TRUE(test::waitUntil([] { return !notified.empty(); })); // the first level's name, par and target
    const std::string opening = std::exchange(notified, {}).back();
    game.key(Qt::Key_T);
    test::Game::settle();
    ASSERT_EQ(notified.size(), 1U);
    EXPECT_THAT(notified.front(), HasSubstr("arget"));
    EXPECT_THAT(opening, HasSubstr(notified.front()));
}

TEST_F(SpeechOnWindows, TheFirstLevelIsIntroducedToAReaderThatIsFoundLate) {
    bridge().setActive(false);
    const test::Game game;
    test::Game::settle();
    bridge().setActive(true);
    ASSERT_TRUE(test::waitUntil([] { return !notified.empty(); }));
    EXPECT_THAT(notified, ElementsAre(HasSubstr("Book. par 1. Target: a rectangle")));
}

TEST_F(SpeechOnWindows, AMessageWaitsForTheFocusAndIsSentOnce) {
    test::Game game;
    game.goHome();
    Dialog::tell(&game.window(), "Notice", "A dialog that has the focus.");
    test::Game::settle();
    notified.clear();
    announce(&game.window(), "Kept.");
    Dialog::closeAllOf(game.window());
    test::Game::settle();
    Dialog::tell(&game.window(), "Notice", "The focus moves again.");
    test::Game::settle();
    EXPECT_THAT(notified, ElementsAre("Kept."));
}

} // namespace
} // namespace orime
