#pragma once

#include <QWidget>

#include "app/render/viewport.h"
#include "geometry/colour_sheet.h"

namespace orime {

/// A flat Colour sheet to paint on: by pointer or finger, or with the arrow keys and Space.
class SheetCanvas : public QWidget {
    Q_OBJECT

public:
    explicit SheetCanvas(const ColourSheet& sheet, QWidget* parent = nullptr);

    const ColourSheet& sheet() const { return sheet_; }

    /// Shows another sheet, which does not count as painting.
    void setSheet(const ColourSheet& sheet);

    /// From 'A' to 'H'.
    void setBrush(char colour) { brush_ = colour; }

    /// Grows or shrinks at the right and the bottom, within the limits. What was cut off comes back on
    /// growing.
    void resizeSheet(int columns, int rows);

    /// Columns count from the left and rows from the top.
    QRectF cellRect(QPoint cell) const;

signals:
    /// A stroke lasts while the pointer is down.
    void painted(const orime::ColourSheet& sheet, bool continuesStroke);
    /// By painting, or by setSheet().
    void sheetChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Viewport view() const;
    void moveCursor(QPoint cell);
    void paintAtCursor(bool continuesStroke);
    /// Whether that changed the sheet.
    bool cutSheet(int columns, int rows);

    ColourRows whole_; ///< at the largest size; the sheet is its top left part
    ColourSheet sheet_;
    char brush_ = 'A';
    QPoint cursor_;
    bool strokeHasPainted_ = false;
};

} // namespace orime
