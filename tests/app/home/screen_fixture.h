#pragma once

#include <memory>

#include <QAbstractButton>
#include <QAccessible>
#include <QLabel>
#include <QTabBar>
#include <QTest>

#include "app/player/progress/practice_supply.h"
#include "app/render/theme.h"
#include "app/ui/puzzles/puzzle_tiles.h"
#include "tests/profile/support/profile_fixture.h"

namespace orime::test {

/// One screen in a window of its own, over a real profile.
template <typename Shown>
class WithScreen : public WithProfile {
protected:
    template <typename... Arguments>
    void show(Arguments&... arguments) {
        screen = std::make_unique<Shown>(*profile, arguments...);
        if constexpr (requires { &Shown::playRequested; }) {
            QObject::connect(screen.get(), &Shown::playRequested,
                             [this](const PlayRequest& request) { requested.push_back(request.origin); });
        }
        screen->resize(1200, 760);
        screen->show();
        screen->setFocus(); // as the window does
        screen->activateWindow();
        ASSERT_TRUE(QTest::qWaitForWindowActive(screen.get()));
    }

    /// What a screen reader says of a widget.
    static QString spoken(QWidget* widget) {
        const QAccessibleInterface* face = QAccessible::queryAccessibleInterface(widget);
        return face->text(QAccessible::Name) + " | " + face->text(QAccessible::Description);
    }

    /// The first visible widget of that type that is spoken with this beginning.
    template <typename Widget = QAbstractButton>
    Widget* find(const QString& beginning) const {
        for (Widget* widget : screen->template findChildren<Widget*>()) {
            if (widget->isVisible() && spoken(widget).startsWith(beginning)) {
                return widget;
            }
        }
        return nullptr;
    }

    PuzzleTiles* tiles() const { return screen->template findChild<PuzzleTiles*>(); }

    /// What a screen reader says of the tile in that row.
    QString spokenTile(int row) const {
        QAccessibleTableInterface* table = QAccessible::queryAccessibleInterface(tiles())->tableInterface();
        return table->cellAt(row, 0)->text(QAccessible::Name);
    }

    /// The first tile that is spoken with this beginning. Invalid if none is.
    QModelIndex findTile(const QString& beginning) const {
        for (int row = 0; tiles() != nullptr && tiles()->isVisible() && row < tiles()->model()->rowCount();
             ++row) {
            if (spokenTile(row).startsWith(beginning)) {
                return tiles()->model()->index(row, 0);
            }
        }
        return {};
    }

    template <typename Widget = QAbstractButton>
    std::string speech(const QString& beginning) const {
        if (const QModelIndex tile = findTile(beginning); tile.isValid()) {
            return spokenTile(tile.row()).toStdString();
        }
        QWidget* widget = find<Widget>(beginning);
        return widget != nullptr ? spoken(widget).toStdString() : "(not shown)";
    }

    /// A tab, a tile or a button.
    void click(const QString& beginning) {
        auto* tabs = screen->template findChild<QTabBar*>();
        for (int tab = 0; tabs != nullptr && tab < tabs->count(); ++tab) {
            if (tabs->tabText(tab) == beginning) {
                QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
                return;
            }
        }
        if (const QModelIndex tile = findTile(beginning); tile.isValid()) {
            QTest::mouseClick(tiles()->viewport(), Qt::LeftButton, {}, tiles()->visualRect(tile).center());
            return;
        }
        QAbstractButton* button = find(beginning);
        ASSERT_NE(button, nullptr) << beginning.toStdString();
        QTest::mouseClick(button, Qt::LeftButton);
    }

    void press(std::initializer_list<Qt::Key> keys) {
        for (const Qt::Key key : keys) {
            QTest::keyClick(screen->windowHandle(), key);
        }
    }

    std::string focused() const { return spoken(screen->focusWidget()).toStdString(); }

    /// At the smallest window, at 4K and on a tall screen, every button and tile has a name, takes a finger
    /// and is within the window's width.
    void expectToFitEveryWindow() {
        for (const QSize size : {QSize(800, 560), QSize(3840, 2160), QSize(1080, 1920)}) {
            screen->resize(size);
            QTest::qWait(50);
            EXPECT_EQ(screen->size(), size);
            expectTilesToFit();
            for (QAbstractButton* button : screen->template findChildren<QAbstractButton*>()) {
                if (button->isVisible()) {
                    SCOPED_TRACE(spoken(button).toStdString());
                    EXPECT_FALSE(spoken(button).startsWith(" |"));
                    EXPECT_GE(std::min(button->width(), button->height()), kTouchSize);
                    EXPECT_LT(button->mapTo(screen.get(), button->rect().topRight()).x(), size.width());
                }
            }
        }
    }

    void expectTilesToFit() const {
        for (int row = 0; tiles() != nullptr && row < tiles()->model()->rowCount(); ++row) {
            const QModelIndex tile = tiles()->model()->index(row, 0);
            const QRect cell = tiles()->visualRect(tile);
            EXPECT_TRUE(!spokenTile(row).isEmpty() || !tile.flags().testFlag(Qt::ItemIsEnabled));
            EXPECT_GE(std::min(cell.width(), cell.height()), kTouchSize + TileGrid::kTileGap);
            EXPECT_TRUE(tiles()->viewport()->rect().contains(cell));
            EXPECT_LT(tiles()->mapTo(screen.get(), cell.topRight()).x(), screen->width());
        }
    }

    PracticeSupply supply{*profile};
    std::unique_ptr<Shown> screen;
    std::vector<Origin> requested;
};

} // namespace orime::test
