#pragma once

#include <optional>
#include <vector>

#include <QPixmap>
#include <QWidget>

#include "app/render/viewport.h"
#include "app/scenery/diorama.h"
#include "app/ui/common/controls/motion.h"
#include "app/ui/screens/play/win_script.h"
#include "app/ui/screens/play/won_paper.h"
#include "game/attempt.h"

namespace orime {

/// Where a level's figure goes once it is won.
struct WinSetting {
    LevelOrigin level;
    Diorama::WonFolds won;    ///< of its chapter
    bool isCompleted = false; ///< by this win
};

/// Shows a won paper in the board's place: in its chapter's scene, or with no setting alone and large.
class WinStage : public QWidget {
    Q_OBJECT

public:
    WinStage();

    // These show the end.
    void setWin(const Attempt& won, int par, bool isScored = true);
    void setSetting(std::optional<WinSetting> setting);

    /// Runs the show from its start, where the paper lies as the board showed it. Any input cuts it short.
    void play(const Viewport& onBoard, QPoint boardInWindow);
    bool isPlaying() const { return second_.isRunning(); }
    const WinScript& script() const { return script_; }
    /// Stops the show at that second.
    void standAt(double second);

    /// The square that the figure stands in at the end.
    QRectF restingPlace();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void playDueSound();
    void repaintWhatMoves();
    QRect reachAt(const WinMoment& now);
    QRectF placeAt(const WinMoment& now);
    QRectF raysAt(const WinMoment& now);
    void forgetPictures();
    void prepare();
    Viewport viewAt(const WinMoment& now) const;
    QRectF middlePlace() const;
    QPixmap backdropOf(const std::optional<Diorama>& scene) const;
    const QPixmap& backdrop();
    /// Without the figures' props, which come in with them.
    const QPixmap& bareBackdrop();
    /// With the other figures at rest on it.
    const QPixmap& filledBackdrop();
    void paintScene(QPainter& painter, const WinMoment& now);
    void paintNeighbours(QPainter& painter, double seconds) const;
    void paintFigurine(QPainter& painter, const WinMoment& now);
    void paintWonStars(QPainter& painter, const WinMoment& now) const;

    std::optional<Attempt> won_;
    int stars_ = 0;
    bool isScored_ = true; ///< else no stars show
    std::optional<WinSetting> setting_;
    WinScript script_;
    std::map<double, Sound> unheard_;
    Viewport start_; ///< in the window's pixels
    Motion second_{this, QEasingCurve::Linear};
    QRect moving_; ///< what was to be painted again for the latest frame

    // These are made by prepare().
    std::optional<WonPaper> paper_;
    std::optional<Figurine> figurine_;
    std::optional<Diorama> diorama_;

    // These are painted when they are first wanted.
    QPixmap bare_;
    QPixmap backdrop_;
    QPixmap filled_;
};

} // namespace orime
