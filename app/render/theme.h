#pragma once

#include <array>
#include <cstdint>

#include <QColor>
#include <QFont>

namespace orime {

/// The least width and height of anything to press, so that a finger can hit it.
inline constexpr int kTouchSize = 44;
inline constexpr int kGap = 12;
inline constexpr int kMargin = 20;
inline constexpr double kCardRadius = 14;

enum class Scheme : std::uint8_t { Light, Dark };
enum class PaperKind : std::uint8_t { Vermilion, Indigo, Matcha, Plum };

inline constexpr std::array kPaperKinds{PaperKind::Vermilion, PaperKind::Indigo, PaperKind::Matcha,
                                        PaperKind::Plum};

/// Every colour that is drawn, and whether things may move.
struct Theme {
    QColor ground; ///< the window
    QColor card;
    QColor border; ///< of cards; decoration only
    QColor track;  ///< the empty part of a bar or chart
    QColor guide;
    QColor ink;    ///< text and targets
    QColor muted;  ///< lesser text
    QColor faded;  ///< a target not yet folded, a star not yet won
    QColor accent; ///< creases, focus and the main button
    QColor onAccent;
    QColor warning;
    QColor star;
    QColor front; ///< the paper's faces
    QColor back;
    std::array<QColor, 8> dyes;
    bool reducedMotion = false;
    bool hasPatterns = false; ///< the board also marks what is wrong with hatching, dots and crosses

    static Theme of(Scheme scheme, PaperKind paper = PaperKind::Vermilion);

    bool isDark() const { return ground.lightness() < ink.lightness(); }
};

/// The theme in force. Read it when painting, and keep no copy.
const Theme& theme();

/// For drawing alone; where there are widgets, use applyTheme().
void setTheme(const Theme& next);

enum class TextStyle : std::uint8_t { Display, Title, Strong, Body, Small, Caption };

QFont fontOf(TextStyle style);

QColor withAlpha(QColor colour, double alpha);

/// That far from the first colour to the second.
QColor mixed(const QColor& from, const QColor& to, double amount);

/// The contrast ratio of WCAG 2, from 1 to 21.
double contrastOf(const QColor& first, const QColor& second);

/// Black or white, whichever shows on that colour. White is preferred.
QColor markOn(const QColor& colour);

} // namespace orime
