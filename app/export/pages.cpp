#include "app/export/pages.h"

#include "app/export/print_style.h"

namespace orime {
namespace {

constexpr double kSideMargin = 15 * Pages::kMillimetre;
constexpr double kTopMargin = 13 * Pages::kMillimetre;
constexpr double kBottomMargin = 17 * Pages::kMillimetre;

} // namespace

Pages::Pages(const QString& title, PageSize size) : title_(title) {
    bytes_.open(QIODevice::WriteOnly);
    writer_.setTitle(title);
    writer_.setCreator(QStringLiteral("Orime " ORIME_VERSION));
    writer_.setResolution(kUnitsToAnInch);
    writer_.setPageSize(QPageSize(size == PageSize::A4 ? QPageSize::A4 : QPageSize::Letter));
    writer_.setPageMargins({});
    body_ = QRectF(0, 0, writer_.width(), writer_.height())
                .adjusted(kSideMargin, kTopMargin, -kSideMargin, -kBottomMargin);
    top_ = body_.top();
    painter_.begin(&writer_);
}

void Pages::turn() {
    if (top_ > body_.top()) {
        newPage();
    }
}

void Pages::turnLeaf() {
    turn();
    if (number_ % 2 == 0) {
        write(tr("This page is left empty for printing on both sides."), TextStyle::Small);
        newPage();
    }
}

QRectF Pages::takePage() {
    turn();
    top_ = body_.bottom();
    return {QPointF(), writer_.pageLayout().fullRect(QPageLayout::Inch).size() * kUnitsToAnInch};
}

void Pages::need(double height) {
    if (top_ + height > body_.bottom()) {
        turn();
    }
}

QRectF Pages::take(double height) {
    need(height);
    const QRectF strip(body_.left(), top_, body_.width(), height);
    top_ += height;
    return strip;
}

double Pages::heightOf(const QString& text, TextStyle style) const {
    return QFontMetricsF(printFont(style), &writer_).boundingRect(body_, Qt::TextWordWrap, text).height() + 4;
}

void Pages::write(const QString& text, TextStyle style) {
    const QRectF strip = take(heightOf(text, style));
    painter_.setPen(style == TextStyle::Small ? printTheme().muted : printTheme().ink);
    painter_.setFont(printFont(style));
    painter_.drawText(strip, Qt::TextWordWrap, text);
}

QByteArray Pages::finish() {
    printFooter();
    painter_.end();
    return bytes_.data();
}

void Pages::newPage() {
    printFooter();
    writer_.newPage();
    top_ = body_.top();
    ++number_;
}

void Pages::printFooter() {
    const QRectF line(body_.left(), body_.bottom() + 2 * kMillimetre, body_.width(), 5 * kMillimetre);
    const QFont font = printFont(TextStyle::Small);
    painter_.setPen(printTheme().muted);
    printLine(painter_, line.adjusted(0, 0, -20 * kMillimetre, 0), QStringLiteral("Orime · ") + title_, font);
    printLine(painter_, line, QString::number(number_), font, Qt::AlignRight);
}

} // namespace orime
