#include "app/ui/screens/online/ranking_table.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

#include "app/render/stars.h"
#include "app/render/theme.h"
#include "app/ui/common/button.h"
#include "app/ui/common/scroller.h"

namespace orime {
namespace {

enum Column : std::uint8_t { RankColumn, AliasColumn, ResultColumn, StarsColumn };

constexpr int kIsOwnRole = Qt::UserRole;
constexpr int kStarsRole = Qt::UserRole + 1;
constexpr QSize kStarsSize(58, 14);

QFont fontOfCell(const QModelIndex& cell) {
    return fontOf(cell.data(kIsOwnRole).toBool() ? TextStyle::Strong : TextStyle::Body);
}

class RankingDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& cell) const override {
        const int width = cell.column() == StarsColumn
                              ? kStarsSize.width()
                              : QFontMetrics(fontOfCell(cell)).horizontalAdvance(cell.data().toString());
        return {width + 2 * kGap, RankingTable::kRowHeight};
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
        if (cell.column() == StarsColumn) {
            QRect place({}, kStarsSize);
            place.moveCenter(option.rect.center());
            paintStars(*painter, place, cell.data(kStarsRole).toInt());
        } else {
            const QRect inner = option.rect.adjusted(kGap, 0, 1 - kGap, 0);
            painter->setFont(fontOfCell(cell));
            painter->setPen(isOwn || cell.column() == AliasColumn ? theme().ink : theme().muted);
            painter->drawText(
                inner,
                Qt::AlignVCenter | Qt::TextSingleLine |
                    (cell.column() == ResultColumn ? Qt::AlignRight : Qt::AlignLeft),
                painter->fontMetrics().elidedText(cell.data().toString(), Qt::ElideRight, inner.width()));
        }
        if (option.state.testFlag(QStyle::State_HasFocus) && showsFocus(*option.widget)) {
            paintFocusRing(*painter, option.rect, 8);
        }
        painter->restore();
    }
};

QStandardItem* cellOf(const QString& shown, const QString& spoken) {
    auto* cell = new QStandardItem(shown);
    cell->setAccessibleText(spoken);
    return cell;
}

} // namespace

RankingTable::RankingTable(const QString& name) : model_(new QStandardItemModel(this)) {
    setAccessibleName(name);
    model_->setHorizontalHeaderLabels({tr("Rank"), tr("Player"), tr("Result"), tr("Stars")});
    setModel(model_);
    setItemDelegate(new RankingDelegate(this));
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setVerticalScrollMode(ScrollPerPixel);
    makeSlim(*this);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(kRowHeight);
    horizontalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    horizontalHeader()->setSectionResizeMode(AliasColumn, QHeaderView::Stretch);
}

void RankingTable::setEntries(const std::vector<protocol::Entry>& entries, std::optional<int> par,
                              const std::string& ownAlias) {
    model_->setRowCount(0);
    for (const protocol::Entry& entry : entries) {
        const int stars = par ? entry.score.stars(*par) : 0;
        const QString alias = QString::fromStdString(entry.alias);
        const QString result = resultOf(entry, par.has_value());
        const QList<QStandardItem*> row{cellOf(QLocale().toString(entry.rank), tr("Rank %1").arg(entry.rank)),
                                        cellOf(alias, alias), cellOf(result, result),
                                        cellOf({}, tr("%n star(s)", nullptr, stars))};
        for (QStandardItem* cell : row) {
            cell->setData(entry.alias == ownAlias, kIsOwnRole);
        }
        row[StarsColumn]->setData(stars, kStarsRole);
        model_->appendRow(row);
    }
    setColumnHidden(StarsColumn, !par);
    setFocusPolicy(entries.empty() ? Qt::NoFocus : Qt::TabFocus);
}

QString RankingTable::resultOf(const protocol::Entry& entry, bool isDaily) {
    if (!isDaily) {
        return tr("%n point(s)", nullptr, entry.points);
    }
    const QString folds = tr("%n fold(s)", nullptr, entry.score.folds);
    return entry.score.hints == 0
               ? folds
               : folds + QStringLiteral(" · ") + tr("%n hint(s)", nullptr, entry.score.hints);
}

} // namespace orime
