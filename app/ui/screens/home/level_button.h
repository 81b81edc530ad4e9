#pragma once

#include "app/player/profile/profile.h"
#include "app/ui/common/controls/button.h"

namespace orime {

/// Lies over a figure of a scene, to be pressed and spoken. The scene paints the figure, and has this paint
/// what goes round it.
class LevelButton : public Pressable {
    Q_OBJECT

public:
    using Pressable::Pressable;

    void showLevel(const LevelOrigin& level, const Profile& profile, bool isNext);
    const LevelOrigin& level() const { return level_; }

    /// The figure's bounds in the scene.
    void cover(const QRectF& figure);

    /// Its stars, or its number while it waits.
    void paintBadge(QPainter& scene, double height) const;
    /// Its name and par, while it is pointed at or has the focus.
    void paintTag(QPainter& scene, const QRectF& room) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    LevelOrigin level_;
    int stars_ = 0;
    bool isNext_ = false;
    QString tag_;
    QRectF figure_;
};

} // namespace orime
