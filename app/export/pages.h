#pragma once

#include <QBuffer>
#include <QCoreApplication>
#include <QPainter>
#include <QPdfWriter>

#include "app/export/export.h"
#include "app/render/theme.h"

namespace orime {

/// A PDF that is filled from the top down. Its unit is the screen's, 96 to the inch, so the theme's fonts
/// fit.
class Pages {
    Q_DECLARE_TR_FUNCTIONS(Pages)

public:
    static constexpr int kUnitsToAnInch = 96;
    static constexpr double kMillimetre = kUnitsToAnInch / 25.4;

    Pages(const QString& title, PageSize size);

    QPainter& painter() { return painter_; }
    double width() const { return body_.width(); }

    double heightLeft() const { return body_.bottom() - top_; }

    /// Does nothing on an empty page.
    void turn();

    /// Goes on to the front of a new leaf, so that what follows backs onto nothing that came before.
    void turnLeaf();

    /// A page of its own, margins and all.
    QRectF takePage();

    /// Turns the page unless that much height is left on it.
    void need(double height);

    /// The next strip of that height, whole on one page.
    QRectF take(double height);

    /// A gap, which never reaches onto the next page.
    void skip(double height) { top_ += height; }

    double heightOf(const QString& text, TextStyle style) const;

    /// A paragraph, wrapped.
    void write(const QString& text, TextStyle style);

    QByteArray finish();

private:
    void newPage();
    void printFooter();

    QString title_;
    QBuffer bytes_;
    QPdfWriter writer_{&bytes_};
    QPainter painter_;
    QRectF body_;
    double top_ = 0;
    int number_ = 1;
};

} // namespace orime
