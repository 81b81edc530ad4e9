#include "app/ui/online/score_table.h"

#include <algorithm>

#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include "app/render/stars.h"
#include "app/render/text_line.h"
#include "app/render/theme.h"
#include "app/ui/common/controls/focus_ring.h"
#include "app/ui/progress/week.h"

namespace orime {
namespace {

/// Any days lie between the name and the stars, and the result comes last.
enum ScoreColumn : std::uint8_t { RankColumn, NameColumn, FirstDayColumn };

constexpr int kIsOwnRole = Qt::UserRole;
constexpr int kStarsRole = Qt::UserRole + 1;
constexpr QSize kStarsSize(48, 14);
constexpr int kCellPadding = 6;

TextStyle styleOfCell(const QModelIndex& cell) {
    return cell.data(kIsOwnRole).toBool() ? TextStyle::Strong : TextStyle::Body;
}

class ScoreDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& cell) const override {
        const int width =
            cell.data(kStarsRole).isValid()
                ? kStarsSize.width()
                : QFontMetrics(fontOf(styleOfCell(cell))).horizontalAdvance(cell.data().toString());
        return {width + 2 * kCellPadding, ScoreTable::kRowHeight};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& cell) const override {
        const bool isOwn = cell.data(kIsOwnRole).toBool();
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setClipRect(option.rect);
        if (isOwn) {
            painter->setPen(Qt::NoPen);
            painter->setBrush(withAlpha(theme().accent, 0.12));
            const int rowWidth = static_cast<const QTableView*>(option.widget)->viewport()->width();
            painter->drawRoundedRect(0, option.rect.top() + 1, rowWidth, option.rect.height() - 2, 8, 8);
        }
        if (cell.data(kStarsRole).isValid()) {
            QRect place({}, kStarsSize);
            place.moveCenter(option.rect.center());
            paintStars(*painter, place, cell.data(kStarsRole).toInt());
        } else {
            writeLine(*painter, option.rect.adjusted(kCellPadding, 0, 1 - kCellPadding, 0),
                      Qt::AlignVCenter | Qt::Alignment::fromInt(cell.data(Qt::TextAlignmentRole).toInt()),
                      cell.data().toString(), styleOfCell(cell),
                      isOwn || cell.column() == NameColumn ? theme().ink : theme().muted);
        }
        if (option.state.testFlag(QStyle::State_HasFocus) && showsFocus(*option.widget)) {
            paintFocusRing(*painter, option.rect, 8);
        }
        painter->restore();
    }
};

/// Bare words, and only over the days: the other columns explain themselves.
class DayHeadings : public QHeaderView {
public:
    DayHeadings() : QHeaderView(Qt::Horizontal) { viewport()->setAutoFillBackground(false); }

protected:
    void paintSection(QPainter* painter, const QRect& place, int column) const override {
        if (column >= FirstDayColumn && column < count() - 2) {
            painter->setFont(fontOf(TextStyle::Small));
            painter->setPen(theme().muted);
            painter->drawText(place, Qt::AlignCenter, model()->headerData(column, Qt::Horizontal).toString());
        }
    }

    QSize sectionSizeFromContents(int column) const override {
        const QFontMetrics metrics(fontOf(TextStyle::Small));
        const bool isDay = column >= FirstDayColumn && column < count() - 2;
        const int heading = metrics.horizontalAdvance(model()->headerData(column, Qt::Horizontal).toString());
        return {isDay ? std::max(heading, metrics.height()) + kCellPadding : 0,
                metrics.height() + kCellPadding};
    }
};

QStandardItem* scoreCell(const QString& shown, const QString& spoken, Qt::Alignment alignment) {
    auto* cell = new QStandardItem(shown);
    cell->setAccessibleText(spoken);
    cell->setData(alignment.toInt(), Qt::TextAlignmentRole);
    return cell;
}

QList<QStandardItem*> scoreCells(const ScoreTable::Row& row, int days) {
    const auto starsText = [](int stars) { return ScoreTable::tr("%n star(s)", nullptr, stars); };
    QList<QStandardItem*> cells{
        row.rank > 0
            ? scoreCell(QLocale().toString(row.rank), ScoreTable::tr("Rank %1").arg(row.rank), Qt::AlignRight)
            : scoreCell({}, ScoreTable::tr("No rank"), Qt::AlignRight),
        scoreCell(row.name, row.name, Qt::AlignLeft)};
    for (int day = 0; day < days; ++day) {
        const int stars = row.days.at(day);
        cells << scoreCell(stars > 0 ? QLocale().toString(stars) : QStringLiteral("·"), starsText(stars),
                           Qt::AlignHCenter);
    }
    cells << scoreCell({}, starsText(row.stars.value_or(0)), Qt::AlignHCenter);
    cells.back()->setData(row.stars.value_or(0), kStarsRole);
    cells << scoreCell(row.moves.empty() ? row.result : row.result + QStringLiteral("  ›"), row.result,
                       Qt::AlignRight);
    for (QStandardItem* cell : cells) {
        cell->setData(row.isOwn, kIsOwnRole);
        if (!row.moves.empty()) {
            cell->setToolTip(ScoreTable::tr("Watch the folds"));
            cell->setAccessibleDescription(cell->toolTip());
        }
    }
    return cells;
}

} // namespace

ScoreTable::ScoreTable(const QString& name) : PressableTable(name), model_(new QStandardItemModel(this)) {
    setHorizontalHeader(new DayHeadings);
    setModel(model_);
    setItemDelegate(new ScoreDelegate(this));
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(kRowHeight);
    horizontalHeader()->setMinimumSectionSize(0);
    setRows({});
}

void ScoreTable::setRows(const std::vector<Row>& rows, QDate firstDay) {
    const int days = firstDay.isValid() ? kDaysInWeek : 0;
    const QPoint current(currentIndex().column(), currentIndex().row());
    const int scrolled = verticalScrollBar()->value();
    model_->setRowCount(0);
    rows_ = rows;
    setHeadings(firstDay, days);
    for (const Row& row : rows) {
        model_->appendRow(scoreCells(row, days));
    }
    const bool hasStars = std::ranges::any_of(rows, [](const Row& row) { return row.stars.has_value(); });
    for (int column = 0; column < model_->columnCount(); ++column) {
        setColumnHidden(column, column == model_->columnCount() - 2 && !hasStars);
    }
    setFocusPolicy(rows.empty() ? Qt::NoFocus : Qt::TabFocus);
    setCurrentIndex(model_->index(current.y(), current.x()));
    updateGeometries();
    verticalScrollBar()->setValue(scrolled);
}

void ScoreTable::press(const QModelIndex& cell) {
    emit rowChosen(Row(rows_.at(cell.row())));
}

/// In a narrow table the result is shortened, so that the names keep a quarter of the room.
int ScoreTable::sizeHintForColumn(int column) const {
    const int wanted = QTableView::sizeHintForColumn(column);
    if (column != model_->columnCount() - 1) {
        return wanted;
    }
    int room = viewport()->width();
    for (int other = 0; other < column; ++other) {
        if (other != NameColumn && !isColumnHidden(other)) {
            room -=
                std::max(QTableView::sizeHintForColumn(other), horizontalHeader()->sectionSizeHint(other));
        }
    }
    return std::min(wanted, std::max(room, 0) * 3 / 4);
}

void ScoreTable::setHeadings(QDate firstDay, int days) {
    QStringList headings{tr("Rank"), tr("Player")};
    for (int day = 0; day < days; ++day) {
        headings << QLocale().standaloneDayName(firstDay.addDays(day).dayOfWeek(), QLocale::ShortFormat);
    }
    headings << tr("Stars") << tr("Result");
    model_->setColumnCount(static_cast<int>(headings.size()));
    model_->setHorizontalHeaderLabels(headings);
    horizontalHeader()->setHidden(days == 0);
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    horizontalHeader()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
}

} // namespace orime
