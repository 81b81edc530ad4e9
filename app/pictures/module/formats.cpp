#include "app/pictures/module/formats.h"

#include <cstdint>
#include <memory>

#include <webp/decode.h>
#include <webp/demux.h>
#ifdef ORIME_SVG
#include <librsvg/rsvg.h>
#endif

namespace orime {
namespace {

template <typename Object, typename Release>
std::unique_ptr<Object, Release> owned(Object* object, Release release) {
    return {object, release};
}

const std::uint8_t* bytesOf(const QByteArray& file) {
    return reinterpret_cast<const std::uint8_t*>(file.constData());
}

} // namespace

#ifdef ORIME_SVG
QImage drawSvg(const QByteArray& file, int side) {
    // With no address of its own, a document may load nothing but the data: addresses that it holds.
    const auto svg = owned(rsvg_handle_new_from_data(bytesOf(file), file.size(), nullptr), g_object_unref);
    if (!svg) {
        return {};
    }
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    const auto surface =
        owned(cairo_image_surface_create_for_data(image.bits(), CAIRO_FORMAT_ARGB32, side, side,
                                                  static_cast<int>(image.bytesPerLine())),
              cairo_surface_destroy);
    const auto cairo = owned(cairo_create(surface.get()), cairo_destroy);
    const RsvgRectangle viewport{0, 0, 1.0 * side, 1.0 * side};
    const bool isDrawn = rsvg_handle_render_document(svg.get(), cairo.get(), &viewport, nullptr) != 0;
    cairo_surface_flush(surface.get());
    return isDrawn ? image : QImage();
}
#endif

QSize sizeOfWebp(const QByteArray& file) {
    QSize size;
    WebPGetInfo(bytesOf(file), file.size(), &size.rwidth(), &size.rheight());
    return size;
}

QImage readWebp(const QByteArray& file, QSize size) {
    const WebPData data{bytesOf(file), static_cast<std::size_t>(file.size())};
    const auto frames = owned(WebPDemux(&data), WebPDemuxDelete);
    WebPIterator first{};
    WebPDecoderConfig config{};
    if (!frames || WebPDemuxGetFrame(frames.get(), 1, &first) == 0 || WebPInitDecoderConfig(&config) == 0) {
        return {};
    }
    // A frame may be smaller than the whole.
    QImage image(QSize(first.width, first.height).scaled(size, Qt::KeepAspectRatio).expandedTo({1, 1}),
                 QImage::Format_RGBA8888);
    config.options.use_scaling = 1;
    config.options.scaled_width = image.width();
    config.options.scaled_height = image.height();
    config.output.colorspace = MODE_RGBA;
    config.output.is_external_memory = 1;
    config.output.u.RGBA = {image.bits(), static_cast<int>(image.bytesPerLine()),
                            static_cast<std::size_t>(image.sizeInBytes())};
    return WebPDecode(first.fragment.bytes, first.fragment.size, &config) == VP8_STATUS_OK ? image : QImage();
}

} // namespace orime
