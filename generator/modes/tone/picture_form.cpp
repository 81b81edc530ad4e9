#include "generator/modes/tone/picture_form.h"

#include <string>

#include <nlohmann/json.hpp>

#include "generator/puzzle/rings.h"
#include "geometry/input_error.h"
#include "geometry/sheet.h"

namespace orime {

TonePicture pictureAfter(const Folds& folds) {
    return ToneLattice::after(Sheet::square(), folds).fromAbove();
}

nlohmann::json encodePicture(const TonePicture& picture, PictureFields fields) {
    return {{fields.outline, encodeRings(picture.outline)}, {fields.front, encodeRings(picture.front)}};
}

TonePicture decodePicture(const nlohmann::json& encoded, PictureFields fields) {
    for (const std::string field : {fields.outline, fields.front}) {
        if (!encoded.contains(field)) {
            throw missingFieldError(field);
        }
    }
    const TonePicture picture{decodeRings(encoded[fields.outline]),
                              decodeRegion(encoded[fields.front], fields.front)};
    if (!picture.outline.contains(picture.front)) {
        throw InputError(fields.front, ErrorText::tr("does not lie inside the outline"));
    }
    return picture;
}

} // namespace orime
