#pragma once

#include <cstdint>

#include <QAbstractButton>

namespace orime {

/// What every painted button shares: Enter presses it, and its focus shows once the keyboard is in use.
/// Derive from it for a tile that paints itself.
class Pressable : public QAbstractButton {
    Q_OBJECT

public:
    explicit Pressable(QWidget* parent = nullptr);

protected:
    void keyPressEvent(QKeyEvent* event) override;
};

class Button : public Pressable {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t {
        Plain,   ///< a card
        Primary, ///< the one thing to do next
        Link,    ///< text alone
    };

    explicit Button(const QString& text, Kind kind = Kind::Plain, QWidget* parent = nullptr);

    /// A button that runs the action, and follows its text and whether it is enabled. It shows a single key.
    static Button* of(QAction* action, Kind kind = Kind::Plain);

    void setKind(Kind kind);
    /// Shows a key at the right, where there is room.
    void setKeyHint(const QString& key);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Kind kind_;
    QString keyHint_;
};

/// The card of a button, which answers to hovering and pressing, with the focus ring.
void paintTile(QPainter& painter, const QAbstractButton& button, const QColor& fill, const QColor& border);
/// The room that a button with this text asks for, and the least that it can do with.
QSize sizeForText(const QAbstractButton& button);
QSize leastSizeForText(const QAbstractButton& button);

} // namespace orime
