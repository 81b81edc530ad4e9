#include "app/ui/screens/online/ranking_table.h"

#include <QPainter>

#include "app/render/stars.h"
#include "app/render/theme.h"

namespace orime {
namespace {

constexpr int kRowHeight = 36;
constexpr double kStarsWidth = 58;
constexpr double kStarsHeight = 14;
constexpr double kLeastRankWidth = 22;

} // namespace

void RankingTable::setEntries(std::vector<protocol::Entry> entries, std::optional<int> par,
                              const std::string& ownAlias) {
    entries_ = std::move(entries);
    par_ = par;
    ownAlias_ = ownAlias;
    QStringList spoken;
    for (const protocol::Entry& entry : entries_) {
        spoken.append(
            tr("Rank %1: %2, %3.")
                .arg(QString::number(entry.rank), QString::fromStdString(entry.alias), resultOf(entry)));
    }
    setAccessibleDescription(spoken.join(u' '));
    setAreaHeight(kRowHeight * static_cast<int>(entries_.size()));
    setHidden(entries_.empty());
    update();
}

void RankingTable::paintChart(QPainter& painter, const QRectF& area) const {
    QRectF row(area.topLeft(), QSizeF(area.width(), kRowHeight));
    for (const protocol::Entry& entry : entries_) {
        const bool isOwn = entry.alias == ownAlias_;
        if (isOwn) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(withAlpha(theme().accent, 0.12));
            painter.drawRoundedRect(row.adjusted(0, 1, 0, -1), 8, 8);
        }
        QRectF rest = row.adjusted(kGap, 0, -kGap, 0);
        if (par_) {
            rest.setRight(rest.right() - kStarsWidth);
            paintStars(painter,
                       {rest.right(), row.center().y() - kStarsHeight / 2, kStarsWidth, kStarsHeight},
                       entry.score.stars(*par_));
            rest.setRight(rest.right() - kGap);
        }
        painter.setFont(fontOf(isOwn ? TextStyle::Strong : TextStyle::Body));
        painter.setPen(isOwn ? theme().ink : theme().muted);
        QRectF used;
        painter.drawText(rest, Qt::AlignRight | Qt::AlignVCenter, resultOf(entry), &used);
        rest.setRight(used.left() - kGap);
        painter.drawText(rest, Qt::AlignLeft | Qt::AlignVCenter, QLocale().toString(entry.rank), &used);
        rest.setLeft(rest.left() + std::max(used.width(), kLeastRankWidth) + kGap);
        painter.setPen(theme().ink);
        painter.drawText(rest, Qt::AlignLeft | Qt::AlignVCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(QString::fromStdString(entry.alias), Qt::ElideRight,
                                                          static_cast<int>(rest.width())));
        row.translate(0, kRowHeight);
    }
}

QString RankingTable::resultOf(const protocol::Entry& entry) const {
    if (!par_) {
        return tr("%n point(s)", nullptr, entry.points);
    }
    const QString folds = tr("%n fold(s)", nullptr, entry.score.folds);
    return entry.score.hints == 0
               ? folds
               : folds + QStringLiteral(" · ") + tr("%n hint(s)", nullptr, entry.score.hints);
}

} // namespace orime
