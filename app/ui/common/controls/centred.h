#pragma once

#include <QHBoxLayout>
#include <QWidget>

namespace orime {

/// A widget that gives the content its whole width, up to a limit, and centres it beyond that.
inline QWidget* centred(QWidget* content, int widest) {
    content->setMaximumWidth(widest);
    auto* frame = new QWidget;
    auto* row = new QHBoxLayout(frame);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addStretch();
    row->addWidget(content, 1);
    row->addStretch();
    return frame;
}

} // namespace orime
