#include "app/ui/common/pack_list.h"

#include <QPainter>

#include "app/render/theme.h"
#include "app/ui/common/button.h"
#include "game/score.h"

namespace orime {

class PackRow : public Pressable {
public:
    explicit PackRow(const Profile& profile) : profile_(profile) { setFixedHeight(58); }

    const KeptPackPtr& pack() const { return kept_; }

    void setPack(KeptPackPtr kept) {
        kept_ = std::move(kept);
        setAccessibleName(kept_->title());
        count();
    }

protected:
    // Stars are won on another screen, so this is the only time that they can have changed.
    void showEvent(QShowEvent* /*event*/) override { count(); }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paintTile(painter, theme().card, theme().border);
        const QRect inner = rect().adjusted(14, 9, -14, -9);
        const auto write = [&](const QString& text, TextStyle style, const QColor& colour,
                               Qt::Alignment edge) {
            painter.setFont(fontOf(style));
            painter.setPen(colour);
            painter.drawText(inner, static_cast<int>(edge),
                             painter.fontMetrics().elidedText(text, Qt::ElideRight, inner.width()));
        };
        write(kept_->title(), TextStyle::Strong, theme().ink, Qt::AlignTop);
        write(summary_, TextStyle::Small, theme().muted, Qt::AlignBottom);
    }

private:
    void count() {
        const int puzzles = static_cast<int>(kept_->keys.size());
        int stars = 0;
        for (const std::string& key : kept_->keys) {
            stars += profile_.bestStars(key);
        }
        summary_ =
            PackList::tr("%Ln puzzle(s) · ★ %L1 / %L2", nullptr, puzzles).arg(stars).arg(kMaxStars * puzzles);
        setAccessibleDescription(summary_);
        update();
    }

    const Profile& profile_;
    KeptPackPtr kept_;
    QString summary_;
};

PackList::PackList(const PuzzleLibrary& library, const Profile& profile, Filter lists, QWidget* parent)
    : QWidget(parent),
      library_(library),
      profile_(profile),
      lists_(std::move(lists)),
      column_(new QVBoxLayout(this)) {
    setAccessibleName(tr("Packs"));
    column_->setContentsMargins({});
    column_->setSpacing(8);
    column_->setAlignment(Qt::AlignTop);
    connect(&library, &PuzzleLibrary::changed, this, &PackList::refresh);
    refresh();
}

void PackList::refresh() {
    // Rows are used again, so that the focus stays where it is.
    std::size_t used = 0;
    for (const KeptPackPtr& kept : library_.packs()) {
        if (!lists_(*kept)) {
            continue;
        }
        if (used == rows_.size()) {
            auto* row = new PackRow(profile_);
            connect(row, &PackRow::clicked, this, [this, row] { emit chosen(QString(row->pack()->id)); });
            column_->addWidget(row);
            rows_.push_back(row);
        }
        rows_[used++]->setPack(kept);
    }
    for (; rows_.size() > used; rows_.pop_back()) {
        rows_.back()->hide();
        rows_.back()->deleteLater();
    }
}

} // namespace orime
