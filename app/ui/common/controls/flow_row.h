#pragma once

#include <vector>

#include <QHBoxLayout>

namespace orime {

/// A row like any other while it fits. In less room it goes on in further lines, as words do.
class FlowRow : public QHBoxLayout {
public:
    using QHBoxLayout::QHBoxLayout;

    QSize minimumSize() const override;
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    int minimumHeightForWidth(int width) const override { return heightForWidth(width); }
    void setGeometry(const QRect& rect) override;

private:
    struct Cell {
        QLayoutItem* item;
        int stretch;
        int width;
    };
    using Line = std::vector<Cell>;

    /// For that width within the margins.
    std::vector<Line> linesIn(int width) const;
    static void spread(Line& line, int spare);
    static int heightOf(const Line& line);
};

} // namespace orime
