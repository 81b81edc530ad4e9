#pragma once

#include <QHBoxLayout>

#include "app/ui/screens/editors/sheet_canvas.h"

namespace orime {

/// A canvas with its dyes and its size. The keys 1 to 8 choose a dye.
class PaintPage : public QWidget {
    Q_OBJECT

public:
    explicit PaintPage(const ColourSheet& sheet, QWidget* parent = nullptr);

    SheetCanvas* canvas() const { return canvas_; }

private:
    QLayout* makeDyes();

    /// Buttons that change the sheet's size by that step, either way.
    void addStepper(QHBoxLayout* sizes, const QString& format, const QString& fewer, const QString& more,
                    QPoint step);

    SheetCanvas* canvas_;
};

} // namespace orime
