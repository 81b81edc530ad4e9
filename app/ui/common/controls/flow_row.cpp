#include "app/ui/common/controls/flow_row.h"

#include <algorithm>

namespace orime {
namespace {

/// Text that wraps could do with the width of its longest word, but would not read well in less than this.
constexpr int kLeastReadableWidth = 180;

int neededWidthOf(const QLayoutItem& item) {
    const int readable =
        item.hasHeightForWidth() ? std::min(item.sizeHint().width(), kLeastReadableWidth) : 0;
    return std::max(item.minimumSize().width(), readable);
}

} // namespace

QSize FlowRow::minimumSize() const {
    int widest = 0;
    for (int index = 0; index < count(); ++index) {
        widest = std::max(widest, itemAt(index)->minimumSize().width());
    }
    return {widest + contentsMargins().left() + contentsMargins().right(),
            QHBoxLayout::minimumSize().height()};
}

int FlowRow::heightForWidth(int width) const {
    const QMargins margins = contentsMargins();
    const std::vector<Line> lines = linesIn(width - margins.left() - margins.right());
    if (lines.size() == 1) {
        return QHBoxLayout::heightForWidth(width);
    }
    int height = margins.top() + margins.bottom() - spacing();
    for (const Line& line : lines) {
        height += heightOf(line) + spacing();
    }
    return height;
}

void FlowRow::setGeometry(const QRect& rect) {
    const QRect inner = rect.marginsRemoved(contentsMargins());
    const std::vector<Line> lines = linesIn(inner.width());
    if (lines.size() == 1) {
        QHBoxLayout::setGeometry(rect);
        return;
    }
    QLayout::setGeometry(rect); // NOLINT(bugprone-parent-virtual-call): it only notes the place
    int top = inner.top();
    for (const Line& line : lines) {
        const int height = heightOf(line);
        int left = inner.left();
        for (const Cell& cell : line) {
            cell.item->setGeometry({left, top, cell.width, height});
            left += cell.width + (cell.item->isEmpty() ? 0 : spacing());
        }
        top += height + spacing();
    }
}

std::vector<FlowRow::Line> FlowRow::linesIn(int width) const {
    std::vector<Line> lines(1);
    int used = 0; // with a space after each cell
    for (int index = 0; index < count(); ++index) {
        QLayoutItem* item = itemAt(index);
        const bool isSpacer = item->spacerItem() != nullptr;
        if (item->isEmpty() && !isSpacer) {
            continue;
        }
        const int needed = std::min(neededWidthOf(*item), width);
        if (used > 0 && used + needed > width && !isSpacer) {
            spread(lines.back(), width - used + spacing());
            lines.emplace_back();
            used = 0;
        }
        const bool expands = item->expandingDirections().testFlag(Qt::Horizontal);
        lines.back().push_back({item, std::max(stretch(index), expands ? 1 : 0), needed});
        used += needed + (isSpacer ? 0 : spacing());
    }
    spread(lines.back(), width - used + spacing());
    return lines;
}

/// Each cell first gets what it would like, and those that stretch share the rest.
void FlowRow::spread(Line& line, int spare) {
    spare = std::max(0, spare);
    int stretches = 0;
    for (Cell& cell : line) {
        const int more = std::clamp(cell.item->sizeHint().width() - cell.width, 0, spare);
        cell.width += more;
        spare -= more;
        stretches += cell.stretch;
    }
    for (Cell& cell : line) {
        cell.width += spare * cell.stretch / std::max(1, stretches);
    }
}

int FlowRow::heightOf(const Line& line) {
    int height = 0;
    for (const Cell& cell : line) {
        height = std::max(height, cell.item->hasHeightForWidth() ? cell.item->heightForWidth(cell.width)
                                                                 : cell.item->sizeHint().height());
    }
    return height;
}

} // namespace orime
