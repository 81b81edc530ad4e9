#include "app/ui/common/controls/label.h"

namespace orime {

Label::Label(const QString& text, TextStyle style, QWidget* parent) : QLabel(parent) {
    setTextFormat(Qt::PlainText);
    setText(text);
    setFont(fontOf(style));
    setEmphasis(style == TextStyle::Small || style == TextStyle::Caption ? Emphasis::Muted : Emphasis::Plain);
}

Label* Label::paragraph(const QString& text, TextStyle style) {
    auto* label = new Label(text, style);
    label->setWordWrap(true);
    return label;
}

void Label::setEmphasis(Emphasis emphasis) {
    // Roles rather than colours, so that a new theme reaches them through the palette.
    constexpr std::array roles{QPalette::WindowText, QPalette::PlaceholderText, QPalette::BrightText};
    setForegroundRole(roles[static_cast<std::size_t>(emphasis)]);
}

} // namespace orime
