#include "app/export/share_card.h"

#include <QBuffer>
#include <QImage>

#include "app/export/print_style.h"
#include "app/input/card.h"
#include "app/pictures/libraries.h"
#include "generator/formats/share_code.h"

namespace orime {
namespace {

struct ShareCard {
    Q_DECLARE_TR_FUNCTIONS(ShareCard)
};

constexpr QSize kSize(600, 315);
constexpr int kPixelRatio = 2;
constexpr QRectF kPicture(20, 20, 275, 275);
constexpr QRectF kText(318, 16, 262, 134);
constexpr QRectF kCode(318, 155, 116, 140);
constexpr QRect kQrCode(440, 155, 140, 140);

void printPicture(QPainter& painter, const Puzzle& puzzle) {
    painter.setPen(printTheme().border);
    painter.setBrush(printTheme().card);
    painter.drawRoundedRect(kPicture, kCardRadius, kCardRadius);
    QRectF inner = kPicture.adjusted(26, 26, -26, -26);
    if (const Sheet sheet = sheetOf(*puzzle.goal); !sheet.isSquare()) {
        constexpr double kScaleOfSheet = 4;
        const Figure flat = flatFigureOf(sheet);
        const QRectF corner(kPicture.topLeft() + QPointF(14, 14),
                            QSizeF(flat.bounds().width(), flat.bounds().height()) * kScaleOfSheet);
        printFigure(painter, flat, centredIn(corner, flat.bounds(), kScaleOfSheet));
        inner.setTop(corner.bottom() + 10);
    }
    const Figure target = puzzle.goal->figure();
    // Never larger than on a sheet a few cells wide, so that a small target still looks small.
    const double scale = std::min(scaleToFit(target.bounds(), inner.size()), inner.width() / 4);
    printFigure(painter, target, centredIn(inner, target.bounds(), scale),
                {.silhouette = printTheme().front, .front = printTheme().front, .back = printTheme().back});
}

void printText(QPainter& painter, const Puzzle& puzzle) {
    const auto row = [](double top, double height) {
        return QRectF(kText.left(), kText.top() + top, kText.width(), height);
    };
    painter.setPen(printTheme().front);
    printLine(painter, row(0, 38), QStringLiteral("Orime"), printFont(TextStyle::Display));
    printLine(painter, row(36, 18), ShareCard::tr("A free paper-folding puzzle for the PC"),
              printFont(TextStyle::Small));
    painter.setPen(printTheme().ink);
    printLine(painter, row(62, 28), Captions::titleOf(puzzle), printFont(TextStyle::Title));
    painter.setPen(printTheme().muted);
    printLine(painter, row(89, 22), Captions::parOf(puzzle), printFont(TextStyle::Body));

    printLine(painter, row(115, 20), ShareCard::tr("Open this picture in Orime to play"),
              printFont(TextStyle::Small));
}

/// As large as fits; the code of a large Colour sheet is ten times as long as the shortest.
void printCode(QPainter& painter, const QString& code) {
    QFont font = printFont(TextStyle::Strong);
    painter.setFont(font);
    while (font.pixelSize() > 1 &&
           painter.boundingRect(kCode, Qt::TextWordWrap, code).height() > kCode.height()) {
        font.setPixelSize(font.pixelSize() - 1);
        painter.setFont(font);
    }
    painter.setPen(printTheme().accent);
    painter.drawText(kCode, Qt::TextWordWrap, code);
}

void printQrCode(QPainter& painter, const QString& link) {
    constexpr int kQuietModules = 4; // the white rim that a reader needs
    const Mask qr = pictureModule().qrCodeOf(link.toStdString());
    painter.setPen(printTheme().border);
    painter.setBrush(Qt::white);
    painter.drawRoundedRect(kQrCode, kCardRadius / 2, kCardRadius / 2);

    // In whole pixels, so that every module is sharp.
    const int side = kQrCode.width() * kPixelRatio;
    const int pitch = side / (qr.width + 2 * kQuietModules);
    const int rim = (side - pitch * qr.width) / 2;
    const QPoint corner = kQrCode.topLeft() * kPixelRatio + QPoint(rim, rim);
    painter.save();
    painter.scale(1.0 / kPixelRatio, 1.0 / kPixelRatio);
    for (int y = 0; y < qr.height; ++y) {
        for (int x = 0; x < qr.width; ++x) {
            if (qr.has(x, y)) {
                painter.fillRect(QRect(corner + QPoint(x, y) * pitch, QSize(pitch, pitch)), Qt::black);
            }
        }
    }
    painter.restore();
}

} // namespace

QByteArray shareCardOf(const Puzzle& puzzle) {
    const QString code = QString::fromStdString(shareCodeOf(puzzle));
    QImage image(kSize * kPixelRatio, QImage::Format_RGB32);
    image.setDevicePixelRatio(kPixelRatio);
    image.fill(printTheme().ground);
    image.setText(kCardCodeField, code);
    if (!puzzle.name.empty()) {
        image.setText(kCardNameField, QString::fromStdString(puzzle.name));
    }
    {
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        printPicture(painter, puzzle);
        printText(painter, puzzle);
        printCode(painter, Captions::codeOf(puzzle));
        printQrCode(painter, QStringLiteral("orime:") + code);
    }
    QBuffer png;
    image.save(&png, "PNG");
    return png.data();
}

} // namespace orime
