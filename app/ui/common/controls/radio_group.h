#pragma once

#include <QButtonGroup>
#include <QRadioButton>

namespace orime {

/// A radio button that looks like the game's other buttons, and is filled while it is the chosen one.
class RadioTile : public QRadioButton {
public:
    explicit RadioTile(const QString& text = {});

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    bool hitButton(const QPoint& place) const override { return rect().contains(place); }
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

/// One of a few options, side by side. Arrow keys move between them.
class RadioGroup : public QWidget {
    Q_OBJECT

public:
    /// The name is for screen readers.
    RadioGroup(const QString& name, const QStringList& options, int current);

    int current() const { return group_->checkedId(); }
    void setCurrent(int index);

signals:
    void changed(int index);

protected:
    /// It takes the tiles over.
    RadioGroup(const QString& name, const QList<RadioTile*>& tiles, int current);

private:
    QButtonGroup* group_;
};

} // namespace orime
