#include <gtest/gtest.h>

#include "app/platform/desktop.h"
#include "tests/app/support/game.h"

namespace orime {
namespace {

QPalette desktopPalette(const QColor& text, const QColor& window) {
    QPalette palette(window);
    palette.setColor(QPalette::WindowText, text);
    return palette;
}

DesktopLook lookOf(const QPalette& palette, const QVariantHash& portal = {}) {
    DesktopWatcher watcher(palette, QFont("Any", 10));
    watcher.hear(portal);
    return watcher.look();
}

TEST(DesktopLook, NoPreferenceLeavesADarkPaletteDark) {
    const QPalette dark = desktopPalette(0xeff0f1, 0x2a2e32);
    EXPECT_EQ(lookOf(dark, {{"org.freedesktop.appearance color-scheme", 0U}}).scheme, Scheme::Dark);
    EXPECT_EQ(lookOf(dark, {{"org.freedesktop.appearance color-scheme", 2U}}).scheme, Scheme::Light);
}

TEST(DesktopLook, OnlyAStarkPaletteOrThePortalMakesHighContrast) {
    const QPalette usual = desktopPalette(Qt::black, 0xefefef);
    EXPECT_FALSE(lookOf(usual).contrast);
    EXPECT_FALSE(lookOf(desktopPalette(Qt::white, 0x242424)).contrast);
    for (const QColor ink : {Qt::yellow, Qt::green, Qt::white}) {
        EXPECT_EQ(lookOf(desktopPalette(ink, Qt::black)).contrast, (Contrast{Qt::black, ink}));
    }
    EXPECT_EQ(lookOf(usual, {{"org.freedesktop.appearance contrast", 1U}}).contrast,
              Contrast::of(Scheme::Light));
    EXPECT_TRUE(lookOf(usual, {{"org.gnome.desktop.a11y.interface high-contrast", true}}).contrast);
}

TEST(DesktopLook, AThemeThatComesWithAChangeOfZoomReachesTheWindow) {
    test::Game game;
    Preferences& preferences = game.window().preferences();
    for (const int theme : {1, 2}) {
        preferences.choose(Preferences::kTextSize, 2 - theme);
        preferences.choose(Preferences::kTheme, theme);
        test::Game::settle();
        EXPECT_EQ(game.window().palette().color(QPalette::Window), orime::theme().ground) << theme;
    }
}

TEST(DesktopLook, EachDesktopsWordForLessMotionIsHeard) {
    const QPalette usual(Qt::lightGray);
    EXPECT_FALSE(lookOf(usual, {{"org.kde.kdeglobals.KDE AnimationDurationFactor", "0.5"}}).reducedMotion);
    EXPECT_TRUE(lookOf(usual, {{"org.kde.kdeglobals.KDE AnimationDurationFactor", "0"}}).reducedMotion);
    EXPECT_TRUE(lookOf(usual, {{"org.freedesktop.appearance reduced-motion", 1U}}).reducedMotion);
}

TEST(DesktopLook, ALargeFontEnlargesTheTextAndASmallOneDoesNotShrinkIt) {
    const QPalette usual(Qt::lightGray);
    EXPECT_EQ(lookOf(usual).textScale, 1);
    EXPECT_NEAR(DesktopWatcher(usual, QFont("Any", 20)).look().textScale, 1.8, 0.1);
    EXPECT_NEAR(lookOf(usual, {{"org.gnome.desktop.interface font-name", "Noto Sans 20"}}).textScale, 1.8,
                0.1);
}

TEST(DesktopLook, IsFollowedUntilThePlayerChooses) {
    test::Game game;
    Preferences& preferences = game.window().preferences();
    preferences.setDesktopLook(
        {.scheme = Scheme::Dark, .contrast = Contrast{Qt::black, Qt::yellow}, .reducedMotion = true});
    test::Game::settle();
    EXPECT_EQ(game.window().grab().toImage().pixelColor(2, 2), Qt::black);
    EXPECT_EQ(theme().ink, Qt::yellow);
    EXPECT_TRUE(theme().reducedMotion);

    preferences.choose(Preferences::kTheme, static_cast<int>(Preferences::kTheme.words.indexOf("light")));
    preferences.choose(Preferences::kMotion, static_cast<int>(Preferences::kMotion.words.indexOf("full")));
    EXPECT_EQ(theme().ink, Theme::of(Scheme::Light).ink);
    EXPECT_FALSE(theme().reducedMotion);
}

TEST(HighContrast, AllTextMeetsTheEnhancedRatioAndCreasesDifferFromTheInk) {
    for (const Contrast& contrast : {Contrast::of(Scheme::Light), Contrast::of(Scheme::Dark),
                                     Contrast{Qt::black, Qt::yellow}, Contrast{Qt::black, Qt::green}}) {
        const Theme colours = highContrastTheme(contrast);
        for (const QColor& text :
             {colours.ink, colours.muted, colours.accent, colours.warning, colours.border}) {
            EXPECT_GE(contrastOf(text, colours.card), 7) << qPrintable(text.name());
        }
        EXPECT_GE(contrastOf(colours.onAccent, colours.accent), 7);
        EXPECT_GE(contrastOf(colours.faded, colours.card), 4.5);
        EXPECT_GT(std::abs(colours.accent.blue() - colours.ink.blue()), 127);
    }
}

} // namespace
} // namespace orime
