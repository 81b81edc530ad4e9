#include <fstream>
#include <string>

#include <QFileInfo>
#include <QImageReader>
#include <QPainter>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

#include "app/pictures/trace.h"
#include "generator/puzzle/random.h"

namespace orime {
namespace {

/// A drawing on paper on a table, of 50 megapixels, and with as much grain as a camera leaves.
QString cameraPhoto() {
    static const QTemporaryDir folder;
    const QString path = folder.filePath("photo.jpg");
    if (QFileInfo::exists(path)) {
        return path;
    }
    QImage photo(8160, 6120, QImage::Format_RGB32);
    photo.fill(QColor(120, 85, 50));
    QPainter painter(&photo);
    painter.setPen(QPen(QColor(50, 50, 60), 20));
    painter.setBrush(QColor(225, 222, 210));
    painter.drawPolygon(QPolygon({{900, 500}, {7300, 700}, {7500, 5700}, {700, 5500}}));
    painter.drawPolygon(QPolygon({{2500, 4800}, {2500, 3200}, {4100, 1600}, {5700, 3200}, {5700, 4800}}));
    painter.end();
    Random random(1);
    auto* const pixels = reinterpret_cast<QRgb*>(photo.bits());
    for (int i = 0; i < photo.width() * photo.height(); ++i) {
        pixels[i] += 0x010101 * random.below(12);
    }
    photo.save(path, nullptr, 90);
    return path;
}

/// Reports the most memory that the process held meanwhile, as Linux counts it.
template <typename Read>
void timeReading(benchmark::State& state, Read read) {
    const QString path = cameraPhoto();
    std::ofstream("/proc/self/clear_refs") << 5;
    for ([[maybe_unused]] auto iteration : state) {
        read(path);
    }
    std::ifstream status("/proc/self/status");
    for (std::string word; status >> word && word != "VmHWM:";) {
    }
    double kibibytes = 0;
    status >> kibibytes;
    state.counters["peak_MiB"] = kibibytes / 1024;
    state.counters["file_MiB"] = static_cast<double>(QFileInfo(path).size()) / (1 << 20);
}

void tracePhoto(benchmark::State& state) {
    timeReading(state, [](const QString& path) { Trace::ofFile(path); });
}

/// The baseline: only reading it, at its full size.
void readPhotoWhole(benchmark::State& state) {
    QImageReader::setAllocationLimit(0);
    timeReading(state, [](const QString& path) { QImageReader(path).read(); });
}

BENCHMARK(tracePhoto)->Iterations(3)->MeasureProcessCPUTime()->Unit(benchmark::kMillisecond);
BENCHMARK(readPhotoWhole)->Iterations(3)->MeasureProcessCPUTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace orime
