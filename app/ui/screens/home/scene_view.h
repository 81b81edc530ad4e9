#pragma once

#include <optional>
#include <vector>

#include "app/player/progress/journey.h"
#include "app/ui/common/controls/motion.h"
#include "app/ui/screens/home/level_button.h"
#include "app/ui/screens/home/scene_picture.h"

namespace orime {

/// A chapter's scene as its level select. Tab goes through the levels in order, and the arrows go by where
/// they stand. The figures stir when the scene comes into view, and then it is still.
class SceneView : public QWidget {
    Q_OBJECT

public:
    explicit SceneView(const Profile& profile);

    /// `next` is marked, if it is of this chapter.
    void showChapter(ChapterId chapter, const std::optional<LevelOrigin>& next);

    /// As many as the longest chapter needs.
    const std::vector<LevelButton*>& levelButtons() const { return buttons_; }

    /// The room along the bottom that figures keep clear of.
    void setFootHeight(int height);

signals:
    void levelChosen(const orime::LevelOrigin& level);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void build();
    void arrange();
    void stir();
    void drawPicture();
    QRectF stage() const;
    void paintTitle(QPainter& painter) const;
    void moveFocus(const LevelButton& from, QPoint way);

    const Profile& profile_;
    ChapterId chapter_;
    int footHeight_ = 0;
    std::vector<LevelButton*> buttons_;
    std::optional<Diorama> diorama_;
    std::optional<ScenePicture> picture_; ///< made when it is first painted
    bool wasDrawn_ = false;
    QString folded_;
    Motion seconds_{this, QEasingCurve::Linear};
};

} // namespace orime
