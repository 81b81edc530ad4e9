#pragma once

#include <optional>
#include <vector>

#include <QWidget>

#include "generator/puzzle/goal.h"

namespace orime {

class StepTile;

/// Small pictures to press, one for each step of something. They wrap, so that all of them show.
class StepStrip : public QWidget {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Made, Current, Hinted, Undone, Slip };

    struct Step {
        Figure figure;
        Box frame;
        QString name;
        State state = State::Made;
    };

    static constexpr int kLargestTile = 56;

    StepStrip();

    void setLargestTile(int side);
    /// On the middle of its parent, as far as its own room allows. Otherwise the steps start at its left.
    void setCentred(bool isCentred);

    /// Empty places are drawn up to that count.
    void showSteps(const std::vector<Step>& steps, int places = 0);
    /// The flat sheet and the paper after each fold. Those past the current one are faint.
    static std::vector<Step> stepsOf(const std::vector<PositionPtr>& positions, Mode mode, int current);

signals:
    void stepChosen(int step);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void moveEvent(QMoveEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QRect placeOf(int step) const;
    void arrange();

    bool isCentred_ = false;
    int largestTile_ = kLargestTile;
    std::vector<StepTile*> tiles_;
    int steps_ = 0;
    int places_ = 0;
};

} // namespace orime
