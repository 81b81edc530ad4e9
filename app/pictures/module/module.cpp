#include "app/pictures/module/module.h"

#include "app/pictures/module/formats.h"
#include "app/pictures/module/layers.h"
#include "app/pictures/module/qr_code.h"

namespace orime {

const PictureModule* orimePictureModule() {
    static constexpr PictureModule kModule{
#ifdef ORIME_SVG
        .drawSvg = drawSvg,
#endif
        .sizeOfWebp = sizeOfWebp,
        .readWebp = readWebp,
        .readQrCodes = readQrCodes,
        .qrCodeOf = qrCodeOf,
        .layersOf = layersOf};
    return &kModule;
}

} // namespace orime
