#include "app/export/share_card.h"

#include <QBuffer>
#include <QImage>

#include "app/export/print_style.h"
#include "generator/share_code.h"

namespace orime {
namespace {

struct ShareCard {
    Q_DECLARE_TR_FUNCTIONS(ShareCard)
};

constexpr QSize kSize(600, 315);
constexpr int kPixelRatio = 2;
constexpr QRectF kPicture(20, 20, 275, 275);
constexpr QRectF kText(318, 30, 262, 260);

void printPicture(QPainter& painter, const Puzzle& puzzle) {
    painter.setPen(printTheme().border);
    painter.setBrush(printTheme().card);
    painter.drawRoundedRect(kPicture, kCardRadius, kCardRadius);
    const QRectF inner = kPicture.adjusted(26, 26, -26, -26);
    const Figure target = puzzle.goal->figure();
    // Never larger than on a sheet a few cells wide, so that a small target still looks small.
    const double scale = std::min(scaleToFit(target.bounds(), inner.size()), inner.width() / 4);
    printFigure(painter, target, centredIn(inner, target.bounds(), scale), printTheme().front);
}

void printText(QPainter& painter, const Puzzle& puzzle, const QString& code) {
    const auto row = [](double top, double height) {
        return QRectF(kText.left(), kText.top() + top, kText.width(), height);
    };
    painter.setPen(printTheme().front);
    printLine(painter, row(0, 44), QStringLiteral("Orime"), printFont(TextStyle::Display));
    painter.setPen(printTheme().ink);
    printLine(painter, row(54, 28), Captions::titleOf(puzzle), printFont(TextStyle::Title));
    painter.setPen(printTheme().muted);
    printLine(painter, row(82, 22), Captions::parOf(puzzle), printFont(TextStyle::Body));

    // The longest codes, of large Colour sheets, take the smaller font.
    constexpr int kLongestLargeCode = 100;
    constexpr int kFlags = Qt::AlignBottom | Qt::TextWordWrap;
    painter.setPen(printTheme().accent);
    painter.setFont(printFont(code.size() <= kLongestLargeCode ? TextStyle::Strong : TextStyle::Small));
    QRectF taken;
    painter.drawText(kText, kFlags, code, &taken);
    painter.setPen(printTheme().muted);
    printLine(painter, row(taken.top() - kText.top() - 24, 20),
              ShareCard::tr("Open this code in Orime to play"), printFont(TextStyle::Small));
}

} // namespace

QByteArray shareCardOf(const Puzzle& puzzle) {
    const QString code = QString::fromStdString(shareCodeOf(puzzle));
    QImage image(kSize * kPixelRatio, QImage::Format_RGB32);
    image.setDevicePixelRatio(kPixelRatio);
    image.fill(printTheme().ground);
    image.setText(QStringLiteral("Description"), code);
    {
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        printPicture(painter, puzzle);
        printText(painter, puzzle, code);
    }
    QBuffer png;
    image.save(&png, "PNG");
    return png.data();
}

} // namespace orime
