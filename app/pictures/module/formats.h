#pragma once

#include <QByteArray>
#include <QImage>

// The formats that Qt reads only in part, or not at all. PictureModule says what each call promises.
namespace orime {

QImage drawSvg(const QByteArray& file, int side);

QSize sizeOfWebp(const QByteArray& file);
QImage readWebp(const QByteArray& file, QSize size);

} // namespace orime
