#include "app/ui/screens/home/map_grid.h"

#include <algorithm>

#include <QEvent>
#include <QPainter>
#include <QTimer>

#include "app/player/progress/campaign.h"
#include "app/render/stars.h"
#include "app/render/target_painter.h"
#include "app/render/text_line.h"
#include "app/render/theme.h"
#include "app/scenery/diorama.h"
#include "app/ui/puzzles/pack_list.h"
#include "app/ui/puzzles/wording.h"
#include "app/ui/screens/home/scene_words.h"

namespace orime {
namespace {

constexpr int kMount = 6; ///< the card round its picture
constexpr int kCaptionHeight = 50;
constexpr double kViewRadius = kCardRadius - 5;

void writeCaption(QPainter& painter, const QRect& words, const QString& title, const QString& line,
                  int keptFree = 0) {
    writeLine(painter, words.adjusted(0, 0, -keptFree, 0), Qt::AlignTop, title, TextStyle::Strong,
              theme().ink);
    writeLine(painter, words, Qt::AlignBottom, line, TextStyle::Small, theme().muted);
}

} // namespace

class MapModel : public QAbstractListModel {
public:
    MapModel(const Profile& profile, QObject* parent) : QAbstractListModel(parent), profile_(profile) {}

    void setPacks(std::vector<KeptPackPtr> packs) {
        beginResetModel();
        packs_ = std::move(packs);
        endResetModel();
    }

    /// Null in a scene's row.
    KeptPackPtr packAt(int row) const { return row < scenes() ? nullptr : packs_[row - scenes()]; }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : scenes() + static_cast<int>(packs_.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (role != Qt::DisplayRole) {
            return {};
        }
        const KeptPackPtr kept = packAt(index.row());
        return kept ? Wording::listed({kept->title(), PackList::summaryOf(*kept, profile_)})
                    : SceneWords::spoken(Journey::chapters()[index.row()], profile_);
    }

private:
    static int scenes() { return static_cast<int>(Journey::chapters().size()); }

    const Profile& profile_;
    std::vector<KeptPackPtr> packs_;
};

MapGrid::MapGrid(Profile& profile)
    : TileGrid(tr("Chapters and packs")), profile_(profile), model_(new MapModel(profile, this)) {
    setModel(model_);
    refresh();
    connect(&profile.library(), &PuzzleLibrary::changed, this, &MapGrid::refresh);
    connect(&profile, &Profile::progressChanged, this, &MapGrid::refresh);
    connect(this, &TileList::rowChosen, this, [this](int row) {
        if (const KeptPackPtr kept = model_->packAt(row)) {
            emit packChosen(kept->id);
        } else {
            emit chapterChosen(Journey::chapters()[row]);
        }
    });
    QTimer::singleShot(0, this, [this] { scrollTo(currentIndex()); }); // once it has its size
}

void MapGrid::refresh() {
    const int row = std::max(0, currentIndex().row());
    std::vector<KeptPackPtr> packs = profile_.library().packs();
    std::erase_if(packs, [](const KeptPackPtr& kept) { return kept->puzzles.empty(); });
    pictures_.clear();
    model_->setPacks(std::move(packs));
    setCurrentIndex(model_->index(std::min(row, model_->rowCount({}) - 1)));
}

bool MapGrid::event(QEvent* event) {
    if (event->type() == QEvent::StyleChange || event->type() == QEvent::Hide) {
        pictures_.clear();
    }
    return TileGrid::event(event);
}

QSize MapGrid::cellIn(QSize room) const {
    const int width = room.width() / std::clamp(room.width() / 270, 3, 7);
    return {width, (width - kTileGap - 2 * kMount) * 7 / 10 + kMount + kCaptionHeight + kTileGap};
}

void MapGrid::paintFace(QPainter& painter, const QRect& card, int row) const {
    const QRect view = card.adjusted(kMount, kMount, -kMount, -kCaptionHeight);
    const QRect words(card.left() + kGap, view.bottom() + 7, card.width() - 2 * kGap, kCaptionHeight - 14);
    if (const KeptPackPtr kept = model_->packAt(row)) {
        paintPack(painter, view, words, *kept);
    } else {
        paintScene(painter, view, words, Journey::chapters()[row]);
    }
}

const QImage& MapGrid::pictureOf(ChapterId chapter, QSize size) const {
    QImage& picture = pictures_[Journey::placeOf(chapter)];
    if (picture.size() != size * devicePixelRatio()) {
        picture = Diorama(chapter.mode, chapter.index, wonFoldsOf(chapter.mode, chapter.index, profile_))
                      .picture(size, devicePixelRatio());
        picture.setDevicePixelRatio(1); // as a brush, it is scaled by hand
    }
    return picture;
}

void MapGrid::paintScene(QPainter& painter, const QRect& view, const QRect& words, ChapterId chapter) const {
    QBrush picture(pictureOf(chapter, view.size()));
    picture.setTransform(
        QTransform::fromTranslate(view.x(), view.y()).scale(1 / devicePixelRatio(), 1 / devicePixelRatio()));
    painter.setPen(Qt::NoPen);
    painter.setBrush(picture);
    painter.drawRoundedRect(view, kViewRadius, kViewRadius);

    // Its number in the journey, which for the present scene is in the accent.
    const bool isPresent = chapter == ChapterId::of(Journey(profile_).present());
    const QRectF badge(view.topLeft() + QPoint(8, 8), QSizeF(26, 26));
    painter.setBrush(isPresent ? theme().accent : theme().card);
    painter.drawEllipse(badge);
    painter.setFont(fontOf(TextStyle::Caption));
    painter.setPen(isPresent ? theme().onAccent : theme().ink);
    painter.drawText(badge, Qt::AlignCenter, QLocale().toString(Journey::placeOf(chapter) + 1));
    if (isPresent) {
        painter.setPen(QPen(theme().accent, 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(view.adjusted(1 - kMount, 1 - kMount, kMount - 1, kCaptionHeight - 1),
                                kCardRadius - 1, kCardRadius - 1);
    }

    const int stars = Campaign(chapter.mode, profile_).starsIn(chapter.index);
    writeCaption(painter, words, SceneWords::name(chapter), SceneWords::subject(chapter), stars > 0 ? 40 : 0);
    if (stars > 0) {
        painter.drawText(words.adjusted(0, 2, -17, 0), Qt::AlignTop | Qt::AlignRight | Qt::AlignAbsolute,
                         QLocale().toString(stars));
        paintStar(painter, words.topRight() + QPointF(-6, 10), 6.5, true);
    }
}

void MapGrid::paintPack(QPainter& painter, const QRect& view, const QRect& words,
                        const KeptPack& kept) const {
    constexpr int kColumns = 3;
    constexpr int kRows = 2;
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().ground);
    painter.drawRoundedRect(view, kViewRadius, kViewRadius);
    const QRect inner = view.adjusted(kMount, kMount, -kMount, -kMount);
    const QSize cell(inner.width() / kColumns, inner.height() / kRows);
    for (int index = 0; index < kColumns * kRows && index < kept.size(); ++index) {
        const QRect place(
            inner.topLeft() + QPoint(index % kColumns * cell.width(), index / kColumns * cell.height()),
            cell);
        paintTarget(painter, *kept.puzzles[index]->puzzle.goal,
                    place.adjusted(kMount, kMount, -kMount, -kMount),
                    profile_.wins().bestStars(kept.puzzles[index]->key) > 0 ? theme().front : theme().faded);
    }
    writeCaption(painter, words, kept.title(), PackList::summaryOf(kept, profile_));
}

} // namespace orime
