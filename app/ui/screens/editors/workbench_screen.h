#pragma once

#include <vector>

#include <QBoxLayout>

#include "app/ui/common/screen.h"
#include "generator/puzzle/puzzle.h"

namespace orime {

/// A screen of the studio: the work, and a column of tools beside it, or under it in a tall window.
class WorkbenchScreen : public Screen {
    Q_OBJECT

signals:
    void playRequested(const orime::Puzzle& puzzle);
    void shareRequested(const orime::Puzzle& puzzle);

protected:
    /// In a wide window the tools take one of that many parts.
    explicit WorkbenchScreen(int parts);

    QVBoxLayout* work() const { return work_; }
    QVBoxLayout* tools() const { return tools_; }

    /// Under the tools so far, a row of buttons for each list of actions.
    void addButtons(const std::vector<std::vector<QAction*>>& rows, const QAction* primary);

    void resizeEvent(QResizeEvent* event) override;

private:
    int parts_;
    QBoxLayout* split_ = new QBoxLayout(QBoxLayout::LeftToRight);
    QVBoxLayout* work_ = new QVBoxLayout;
    QVBoxLayout* tools_ = new QVBoxLayout;
    QWidget* side_;
};

} // namespace orime
