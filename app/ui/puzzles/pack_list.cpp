#include "app/ui/puzzles/pack_list.h"

#include <QPainter>

#include "app/render/theme.h"
#include "game/score.h"

namespace orime {

class PacksModel : public QAbstractListModel {
public:
    PacksModel(const Profile& profile, QObject* parent) : QAbstractListModel(parent), profile_(profile) {}

    void setPacks(std::vector<KeptPackPtr> packs) {
        beginResetModel();
        packs_ = std::move(packs);
        endResetModel();
    }

    const KeptPack& packAt(int row) const { return *packs_[row]; }

    QString summaryAt(int row) const { return PackList::summaryOf(packAt(row), profile_); }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(packs_.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (role == Qt::DisplayRole) {
            return packAt(index.row()).title();
        }
        return role == Qt::AccessibleDescriptionRole ? summaryAt(index.row()) : QVariant();
    }

private:
    const Profile& profile_;
    std::vector<KeptPackPtr> packs_;
};

PackList::PackList(const PuzzleLibrary& library, const Profile& profile, const Filter& lists)
    : TileList(tr("Packs")), model_(new PacksModel(profile, this)) {
    setModel(model_);
    setGridSize({kTouchSize, kRowHeight});
    const auto refresh = [this, &library, lists] {
        const int row = std::max(0, currentIndex().row());
        std::vector<KeptPackPtr> packs = library.packs();
        std::erase_if(packs, [&](const KeptPackPtr& kept) { return !lists(*kept); });
        model_->setPacks(std::move(packs));
        setCurrentIndex(model_->index(std::min(row, model_->rowCount({}) - 1)));
        setFocusPolicy(model_->rowCount({}) > 0 ? Qt::StrongFocus : Qt::NoFocus);
    };
    connect(&library, &PuzzleLibrary::changed, this, refresh);
    connect(&library, &PuzzleLibrary::imported, this, [this](const QString& id) {
        for (int row = 0; row < model_->rowCount({}); ++row) {
            if (model_->packAt(row).id == id) {
                setCurrentIndex(model_->index(row));
            }
        }
    });
    connect(this, &TileList::rowChosen, this,
            [this](int row) { emit chosen(QString(model_->packAt(row).id)); });
    refresh();
}

QString PackList::summaryOf(const KeptPack& kept, const Profile& profile) {
    const int puzzles = kept.size();
    int stars = 0;
    for (const KeptPuzzlePtr& each : kept.puzzles) {
        stars += profile.wins().bestStars(each->key);
    }
    return tr("%Ln puzzle(s) · ★ %L1 / %L2", nullptr, puzzles).arg(stars).arg(kMaxStars * puzzles);
}

void PackList::paintFace(QPainter& painter, const QRect& card, int row) const {
    const QRect inner = card.adjusted(14, 9, -14, -9);
    const auto write = [&](const QString& text, TextStyle style, const QColor& colour, Qt::Alignment edge) {
        painter.setFont(fontOf(style));
        painter.setPen(colour);
        painter.drawText(inner, static_cast<int>(edge),
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, inner.width()));
    };
    write(model_->packAt(row).title(), TextStyle::Strong, theme().ink, Qt::AlignTop);
    write(model_->summaryAt(row), TextStyle::Small, theme().muted, Qt::AlignBottom);
}

} // namespace orime
