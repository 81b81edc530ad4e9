#pragma once

#include <cstdint>

#include <QLabel>

#include "app/render/theme.h"

namespace orime {

enum class Emphasis : std::uint8_t { Plain, Muted, Warning };

/// Text that is always plain, whoever wrote it. Captions and small text are muted.
class Label : public QLabel {
public:
    explicit Label(const QString& text = {}, TextStyle style = TextStyle::Body, QWidget* parent = nullptr);

    /// Text that wraps.
    static Label* paragraph(const QString& text, TextStyle style = TextStyle::Body);

    void setEmphasis(Emphasis emphasis);
};

} // namespace orime
