#include "app/pictures/module/qr_code.h"

#include <algorithm>

#include <ZXing/BitMatrix.h>
#include <ZXing/MultiFormatWriter.h>
#include <ZXing/ReadBarcode.h>

#include "app/pictures/module/bitmap.h"

namespace orime {
namespace {

#if __has_include(<ZXing/ReaderOptions.h>) // since version 2.2
using ZXing::ReaderOptions;
#else
using ReaderOptions = ZXing::DecodeHints;
#endif

std::vector<std::string> qrCodesIn(const QImage& picture) {
    const QImage grey = picture.convertToFormat(QImage::Format_Grayscale8);
    const ZXing::ImageView view(grey.constBits(), grey.width(), grey.height(), ZXing::ImageFormat::Lum,
                                static_cast<int>(grey.bytesPerLine()));
    std::vector<std::string> texts;
    for (const auto& code :
         ZXing::ReadBarcodes(view, ReaderOptions().setFormats(ZXing::BarcodeFormat::QRCode))) {
        texts.push_back(code.text());
    }
    return texts;
}

} // namespace

std::vector<std::string> readQrCodes(const QImage& picture) {
    // A chat may leave less than two pixels to a module. Such a code can still be read once it is enlarged.
    constexpr int kMostEnlarged = 4;
    constexpr int kLongestEnlargedSide = 4096;
    const QImage flat = onWhite(picture);
    const int most = std::min(kMostEnlarged, kLongestEnlargedSide / std::max(flat.width(), flat.height()));
    std::vector<std::string> texts = qrCodesIn(flat);
    for (int times = 2; texts.empty() && times <= most; ++times) {
        texts = qrCodesIn(flat.scaled(flat.size() * times, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }
    return texts;
}

Mask qrCodeOf(const std::string& text) {
    constexpr int kLevelM = 4; // on ZXing's scale from 0 to 8
    const ZXing::BitMatrix code = ZXing::MultiFormatWriter(ZXing::BarcodeFormat::QRCode)
                                      .setEccLevel(kLevelM)
                                      .setMargin(0)
                                      .encode(text, 0, 0);
    return Mask::of(code.width(), code.height(), [&](int x, int y) { return code.get(x, y); });
}

} // namespace orime
