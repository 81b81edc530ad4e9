#include "app/ui/screens/sets/set_grid.h"

#include <algorithm>
#include <map>

#include <QAbstractButton>
#include <QHeaderView>
#include <QPainter>
#include <QPixmapCache>

#include "app/render/figure_painter.h"
#include "app/render/stars.h"
#include "app/render/target_painter.h"
#include "app/render/text_line.h"
#include "app/render/theme.h"
#include "app/ui/common/controls/focus_ring.h"
#include "app/ui/online/set_words.h"
#include "app/ui/screens/sets/set_grid_model.h"

namespace orime {
namespace {

constexpr int kMemberHeight = 50;
constexpr int kTextLine = 18;
constexpr int kTargetHeight = 54;
constexpr double kCellRadius = 9;

/// A win is a card with its stars, and an unfinished try is only an outline.
void paintResult(QPainter& painter, const QRect& tile, const protocol::SetResult& result, int stars) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(result.isSolved ? QPen(theme().border) : QPen(theme().faded, 1, Qt::DashLine));
    painter.setBrush(result.isSolved ? QBrush(theme().card) : QBrush());
    painter.drawRoundedRect(QRectF(tile).adjusted(0.5, 0.5, -0.5, -0.5), kCellRadius, kCellRadius);
    const QRect first(tile.left() + 4, tile.center().y() - kTextLine + 1, tile.width() - 8, kTextLine);
    if (!result.isSolved) {
        writeLine(painter, first, Qt::AlignCenter, SetWords::unfinished(), TextStyle::Small, theme().ink);
    } else if (result.isLate) {
        paintStars(painter, QRectF(first.left(), first.top() + 2, first.width() / 2.0, 14), stars);
        writeLine(painter, first.adjusted(first.width() / 2, 0, 0, 0), Qt::AlignCenter, SetWords::late(),
                  TextStyle::Small, theme().warning);
    } else {
        paintStars(painter, first.adjusted(0, 2, 0, -2), stars);
    }
    writeLine(painter, first.translated(0, kTextLine), Qt::AlignCenter, SetWords::effort(result),
              TextStyle::Small, theme().muted);
}

/// Many cells look the same, and a few hundred are in view, so each look is painted once.
QPixmap pictureOfResult(const protocol::SetResult& result, int stars, QSize size, double scale) {
    QString key = QStringLiteral("set cell ") + QLocale().name() + QString::fromStdString(result.encode());
    for (const qint64 part : std::initializer_list<qint64>{stars, size.width(), qRound(scale * 100),
                                                           theme().card.rgb(), theme().ink.rgb()}) {
        key += u' ' + QString::number(part);
    }
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture)) {
        picture = QPixmap(size * scale);
        picture.setDevicePixelRatio(scale);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paintResult(painter, QRect({}, size), result, stars);
        painter.end();
        QPixmapCache::insert(key, picture);
    }
    return picture;
}

class ResultDelegate : public QAbstractItemDelegate {
public:
    ResultDelegate(const SetGridModel& model, QObject* parent)
        : QAbstractItemDelegate(parent), model_(model) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*cell*/) const override {
        return {};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& cell) const override {
        const QRect tile = option.rect.adjusted(2, 2, -2, -2);
        const std::optional<protocol::SetResult> result = model_.resultAt(cell);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        if (!result) {
            painter->setBrush(theme().faded);
            painter->drawEllipse(QRectF(tile).center(), 1.5, 1.5);
        } else {
            painter->drawPixmap(tile.topLeft(),
                                pictureOfResult(*result, model_.puzzles().starsOf(result, cell.column()),
                                                tile.size(), option.widget->devicePixelRatioF()));
            if (option.state.testFlag(QStyle::State_MouseOver)) {
                painter->setBrush(withAlpha(theme().ink, 0.05));
                painter->drawRoundedRect(tile, kCellRadius, kCellRadius);
            }
        }
        if (option.state.testFlag(QStyle::State_HasFocus) && showsFocus(*option.widget)) {
            paintFocusRing(*painter, tile, kCellRadius);
        }
        painter->restore();
    }

private:
    const SetGridModel& model_;
};

class GridHeadings : public QHeaderView {
public:
    GridHeadings(Qt::Orientation way, const SetGridModel& model) : QHeaderView(way), model_(model) {
        viewport()->setAutoFillBackground(false);
        setSectionResizeMode(Fixed);
    }

protected:
    void paintSection(QPainter* painter, const QRect& place, int section) const override {
        painter->setRenderHint(QPainter::Antialiasing);
        orientation() == Qt::Horizontal ? paintPuzzle(*painter, place, section)
                                        : paintMember(*painter, place, section);
    }

    QSize sectionSizeFromContents(int /*section*/) const override { return {}; } // the grid sets the sizes

private:
    void paintPuzzle(QPainter& painter, const QRect& place, int column) const {
        const QRect line(place.left() + 4, place.bottom() - 2 * kTextLine - 3, place.width() - 8, kTextLine);
        const std::optional<Puzzle>& puzzle = model_.puzzles().at(column);
        if (puzzle && place.height() > kTargetHeight) {
            if (!targets_.contains(column)) {
                targets_.emplace(column, puzzle->goal->figure());
            }
            const Figure& target = targets_.at(column);
            const QRectF room(line.left(), place.top() + 2, line.width(), kTargetHeight - 6);
            paintFigure(painter, target, Viewport::fitting(frameOf(target, puzzle->goal->mode()), room),
                        theme().front);
        }
        writeLine(painter, line, Qt::AlignCenter, model_.puzzles().titleAt(column), TextStyle::Small,
                  theme().ink);
        writeLine(painter, line.translated(0, kTextLine), Qt::AlignCenter, model_.totalsOfColumn(column),
                  TextStyle::Small, theme().muted);
    }

    void paintMember(QPainter& painter, const QRect& place, int row) const {
        constexpr int kRankWidth = 32;
        const protocol::SetTable::Member& member = model_.memberAt(row);
        if (member.isYou) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(withAlpha(theme().accent, 0.12));
            painter.drawRoundedRect(place.adjusted(0, 2, -2, -2), kCellRadius, kCellRadius);
        }
        if (member.totals().wins > 0) {
            writeLine(painter, QRect(place.left(), place.top(), kRankWidth, place.height()),
                      Qt::AlignRight | Qt::AlignVCenter, QLocale().toString(member.rank), TextStyle::Body,
                      theme().muted);
        }
        const QRect line(place.left() + kRankWidth + kGap, place.center().y() - kTextLine - 1,
                         place.width() - kRankWidth - kGap - 6, kTextLine + 2);
        writeLine(painter, line, Qt::AlignVCenter, model_.nameAt(row), TextStyle::Strong, theme().ink);
        writeLine(painter, line.translated(0, kTextLine), Qt::AlignVCenter, model_.totalsOfRow(row),
                  TextStyle::Small, theme().muted);
    }

    const SetGridModel& model_;
    mutable std::map<int, Figure> targets_; ///< each is worked out when it is first painted
};

} // namespace

SetGrid::SetGrid(const SetPuzzles& puzzles)
    : PressableTable(tr("The set’s table")), model_(new SetGridModel(puzzles, this)) {
    setHorizontalHeader(new GridHeadings(Qt::Horizontal, *model_));
    setVerticalHeader(new GridHeadings(Qt::Vertical, *model_));
    setModel(model_);
    setItemDelegate(new ResultDelegate(*model_, this));
    setCornerButtonEnabled(false);
    findChild<QAbstractButton*>()->setMaximumSize(0, 0); // Qt has no way to hide the corner
    setHorizontalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    viewport()->setAttribute(Qt::WA_Hover);
    verticalHeader()->setDefaultSectionSize(kMemberHeight);
    setMinimumHeight(3 * kMemberHeight);
}

const protocol::SetTable& SetGrid::table() const {
    return model_->table();
}

void SetGrid::setTable(protocol::SetTable table) {
    model_->setTable(std::move(table));
}

bool SetGrid::canPress(const QModelIndex& cell) const {
    return model_->resultAt(cell).has_value();
}

void SetGrid::press(const QModelIndex& cell) {
    emit resultChosen(std::string(model_->memberAt(cell.row()).nickname), cell.column());
}

void SetGrid::resizeEvent(QResizeEvent* event) {
    constexpr int kLeastHeightForTargets = 6 * kMemberHeight;
    const int names = std::clamp(width() / 5, 170, 260);
    const int least = QFontMetrics(fontOf(TextStyle::Small))
                          .horizontalAdvance(SetWords::effort({.score = {.hints = 2}, .tries = 88})) +
                      kGap + 4;
    verticalHeader()->setFixedWidth(names);
    horizontalHeader()->setFixedHeight(2 * kTextLine + 6 +
                                       (height() >= kLeastHeightForTargets ? kTargetHeight : 0));
    horizontalHeader()->setDefaultSectionSize(
        std::clamp((width() - names - kMargin) / model_->puzzles().size(), least, least * 3 / 2));
    QTableView::resizeEvent(event);
}

} // namespace orime
