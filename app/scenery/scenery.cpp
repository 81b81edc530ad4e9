#include "app/scenery/scenery.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <stdexcept>

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

#include "generator/content/levels.h"
#include "generator/modes/registry.h"

namespace orime {
namespace {

Gait readGait(const QString& word) {
    const qsizetype index = QStringList{"sway", "bob", "hop", "glide", "turn"}.indexOf(word);
    if (index < 0) {
        throw std::runtime_error("a scene has the unknown motion \"" + word.toStdString() + '"');
    }
    return static_cast<Gait>(index);
}

FigurePaint readPaint(const QJsonObject& json) {
    FigurePaint paint{.colour = QColor(json[u"colour"].toString()),
                      .turn = json[u"turn"].toDouble(),
                      .gait = readGait(json[u"motion"].toString())};
    if (json.contains(u"back")) {
        paint.back = QColor(json[u"back"].toString());
    }
    for (const auto& mark : json[u"marks"].toArray()) {
        paint.marks.push_back(Cutout::read(mark.toObject()));
    }
    return paint;
}

Scenery::Spot readSpot(const QJsonObject& json) {
    const double size = json[u"size"].toDouble();
    QRectF square(0, 0, size, size);
    square.moveCenter({json[u"at"][0].toDouble(), json[u"at"][1].toDouble()});
    return {json[u"level"].toString().toStdString(), square,
            json.contains(u"colour") ? std::optional(readPaint(json)) : std::nullopt};
}

Scenery readScenery(const QString& path) {
    QFile file(path);
    const QJsonObject json =
        QJsonDocument::fromJson(file.open(QFile::ReadOnly) ? file.readAll() : "").object();
    if (json.isEmpty()) {
        throw std::runtime_error(path.toStdString() + " is missing, or is not JSON");
    }
    Scenery scenery{.name = json[u"name"].toString().toStdString(), .sky = QColor(json[u"sky"].toString())};
    for (const auto& each : json[u"layers"].toArray()) {
        const QJsonObject layer = each.toObject();
        scenery.layers.push_back({Cutout::read(layer), layer[u"flat"].toBool(), layer[u"glows"].toBool(),
                                  layer[u"with"].toString().toStdString()});
    }
    for (const auto& figure : json[u"figures"].toArray()) {
        scenery.spots.push_back(readSpot(figure.toObject()));
    }
    return scenery;
}

const Scenery::Spot* spotNamed(const Scenery& scenery, const std::string& name) {
    const auto spot = std::ranges::find(scenery.spots, name, &Scenery::Spot::level);
    return name.empty() || spot == scenery.spots.end() ? nullptr : &*spot;
}

} // namespace

const Scenery& sceneryOf(Mode mode, int chapter) {
    static std::mutex guard;
    static std::map<QString, Scenery> known;
    const QString path = QStringLiteral(":/scenes/%1/%2.json")
                             .arg(QString::fromStdString(std::string(nameOf(mode))))
                             .arg(chapter + 1, 2, 10, QChar(u'0'));
    const std::scoped_lock lock(guard);
    const auto found = known.find(path);
    return found != known.end() ? found->second : known.emplace(path, readScenery(path)).first->second;
}

std::vector<QRectF> spotsOf(Mode mode, int chapter) {
    const Scenery& scenery = sceneryOf(mode, chapter);
    const std::vector<Puzzle>& levels = chaptersOf(mode).at(chapter).puzzles;
    std::vector<QRectF> vacant;
    for (const Scenery::Spot& spot : scenery.spots) {
        if (spot.level.empty() || std::ranges::find(levels, spot.level, &Puzzle::name) == levels.end()) {
            vacant.push_back(spot.square);
        }
    }
    std::vector<QRectF> squares;
    std::size_t taken = 0;
    for (const Puzzle& level : levels) {
        const Scenery::Spot* own = spotNamed(scenery, level.name);
        squares.push_back(own != nullptr ? own->square : vacant.at(taken++));
    }
    return squares;
}

const FigurePaint* paintOf(const LevelOrigin& level) {
    const std::vector<Pack>& chapters = chaptersOf(level.mode);
    const std::string& name = chapters.at(level.chapter).puzzles.at(level.index).name;
    const auto count = static_cast<int>(chapters.size());
    // Its own chapter comes first, so that no other file is read unless the level has moved.
    for (int step = 0; step < count && !name.empty(); ++step) {
        const Scenery::Spot* spot = spotNamed(sceneryOf(level.mode, (level.chapter + step) % count), name);
        if (spot != nullptr && spot->paint) {
            return &*spot->paint;
        }
    }
    return nullptr;
}

} // namespace orime
