#include "tests/app/support/clipping.h"

#include <QAbstractScrollArea>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QPaintEngine>
#include <QPainter>
#include <QScrollBar>

#include "app/main_window.h"
#include "app/ui/common/controls/button.h"
#include "tests/app/support/game.h"

namespace orime::test {
namespace {

/// A surface that notes where text is painted, and keeps nothing else.
class TextRecorder : public QPaintDevice, private QPaintEngine {
public:
    struct Run {
        QString text;
        QRectF place; ///< from its baseline to the top of its capitals
        QRectF clip;
    };

    explicit TextRecorder(QWidget& widget)
        : QPaintEngine(AllFeatures), like_(widget.size(), QImage::Format_Mono) {
        widget.render(this, {}, {}, {});
    }

    const std::vector<Run>& runs() const { return runs_; }
    QPaintEngine* paintEngine() const override { return &engine_; }

private:
    int metric(PaintDeviceMetric asked) const override {
        switch (asked) {
            case PdmWidth:
                return like_.width();
            case PdmHeight:
                return like_.height();
            case PdmDevicePixelRatio:
                return 1;
            case PdmDevicePixelRatioScaled:
                return static_cast<int>(devicePixelRatioFScale());
            default:
                return like_.logicalDpiX();
        }
    }

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawPolygon(const QPoint* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/, const QRectF& /*from*/) override {}

    void drawTextItem(const QPointF& start, const QTextItem& item) override {
        const QFontMetricsF metrics(item.font());
        const QString text = item.text().trimmed();
        const double width =
            item.width() - (item.text().endsWith(u' ') ? metrics.horizontalAdvance(u' ') : 0);
        const QTransform toWidget = painter()->transform();
        const QRectF place(start.x(), start.y() - metrics.capHeight(), width, metrics.capHeight());
        if (!text.isEmpty()) {
            runs_.push_back({text, toWidget.mapRect(place.adjusted(1, 0.5, -1, -0.5)),
                             painter()->hasClipping() ? toWidget.mapRect(painter()->clipBoundingRect())
                                                      : QRectF(like_.rect())});
        }
    }

    QPaintEngine& engine_ = *this;
    QImage like_;
    std::vector<Run> runs_;
};

bool isViewport(const QWidget& widget) {
    const auto* area = qobject_cast<QAbstractScrollArea*>(widget.parentWidget());
    return area != nullptr && area->viewport() == &widget;
}

QStringList faultsOfPaint(QWidget& widget) {
    QStringList faults;
    const TextRecorder painted(widget);
    const std::vector<TextRecorder::Run>& runs = painted.runs();
    // A list's rows scroll in and out of view.
    const int spare = isViewport(widget) ? widget.height() : 0;
    const QRectF whole = widget.rect().adjusted(0, -spare, 0, spare);
    for (auto run = runs.begin(); run != runs.end(); ++run) {
        if (!whole.contains(run->place) || !run->clip.adjusted(0, -spare, 0, spare).contains(run->place)) {
            faults << "cuts off " + run->text;
        }
        if (std::any_of(runs.begin(), run, [&](const auto& other) {
                return other.text != run->text && other.place.intersects(run->place);
            })) {
            faults << "overprints " + run->text;
        }
    }
    return faults;
}

QStringList faultsOf(QWidget& widget) {
    // A field scrolls with its cursor.
    QStringList faults = qobject_cast<QLineEdit*>(&widget) != nullptr ? QStringList() : faultsOfPaint(widget);
    const QWidget* parent = widget.parentWidget();
    if (parent != nullptr && !isViewport(*parent)) {
        const QRect room = widget.isWindow() ? QRect(widget.pos(), parent->window()->size()) : parent->rect();
        if (!widget.size().isEmpty() && !room.contains(widget.geometry())) {
            faults << "sticks out";
        }
    }
    if (const auto* area = qobject_cast<QAbstractScrollArea*>(&widget);
        area != nullptr && area->horizontalScrollBar()->maximum() > 0) {
        faults << "scrolls sideways";
    }
    if (const auto* label = qobject_cast<QLabel*>(&widget);
        label != nullptr && label->wordWrap() && !label->text().isEmpty() &&
        label->heightForWidth(label->width()) > label->height()) {
        faults << "lacks a line for " + label->text();
    }
    if (const auto* button = qobject_cast<Button*>(&widget);
        button != nullptr && button->width() < button->minimumSizeHint().width()) {
        faults << "shortens " + button->text();
    }
    return faults;
}

} // namespace

std::vector<std::string> clippedIn(QWidget& window, const QString& name) {
    Game::settle();
    if (const QString folder = qEnvironmentVariable("ORIME_PICTURES"); !folder.isEmpty()) {
        dynamic_cast<MainWindow&>(window).picture().save(QDir(folder).filePath(name + ".png"));
    }
    std::vector<std::string> clipped;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        for (const QString& fault : widget->isVisible() ? faultsOf(*widget) : QStringList()) {
            clipped.push_back(
                QString("%1: %2 %3").arg(name, widget->metaObject()->className(), fault).toStdString());
        }
    }
    return clipped;
}

} // namespace orime::test
