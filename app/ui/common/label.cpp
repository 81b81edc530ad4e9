#include "app/ui/common/label.h"

namespace orime {

Label::Label(const QString& text, TextStyle style, QWidget* parent) : QLabel(parent) {
    setTextFormat(Qt::PlainText);
    setText(text);
    setFont(fontOf(style));
    setTone(style == TextStyle::Small || style == TextStyle::Caption ? Tone::Muted : Tone::Plain);
}

Label* Label::paragraph(const QString& text, TextStyle style) {
    auto* label = new Label(text, style);
    label->setWordWrap(true);
    return label;
}

void Label::setTone(Tone tone) {
    // Roles rather than colours, so that a new theme reaches them through the palette.
    constexpr std::array roles{QPalette::WindowText, QPalette::PlaceholderText, QPalette::BrightText};
    setForegroundRole(roles[static_cast<std::size_t>(tone)]);
}

void announce(QWidget* source, const QString& text) {
    // Screen readers speak a changed description of what has the focus. Qt has announcements only from 6.8.
    QWidget* focused = source->window()->focusWidget();
    QWidget* speaker = focused != nullptr ? focused : source;
    speaker->setAccessibleDescription({}); // so that the same words twice are still a change
    speaker->setAccessibleDescription(text);
}

} // namespace orime
