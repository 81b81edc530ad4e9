#include "app/pictures/libraries.h"

#include <QDir>
#include <QFileInfo>
#include <QLibrary>

#include "geometry/input_error.h"

namespace orime {
namespace {

const PictureModule* loadedModule() {
#ifdef ORIME_PICTURE_MODULE
    // The command line has no application to ask for its folder.
    const QDir folder = QFileInfo(QStringLiteral("/proc/self/exe")).canonicalPath();
    QLibrary library(folder.filePath(QStringLiteral(ORIME_PICTURE_MODULE)));
    const auto entry = reinterpret_cast<decltype(&orimePictureModule)>(library.resolve("orimePictureModule"));
    if (entry == nullptr) {
        throw InputError(ErrorText::tr("the part of Orime that handles pictures could not be loaded"),
                         library.errorString().toStdString());
    }
    return entry();
#else
    return orimePictureModule();
#endif
}

} // namespace

const PictureModule& pictureModule() {
    static const PictureModule* const loaded = loadedModule();
    return *loaded;
}

} // namespace orime
