#include "app/render/theme.h"

#include <algorithm>
#include <cmath>
#include <mutex>

#include <QDir>
#include <QFontDatabase>
#include <QLibraryInfo>

namespace orime {
namespace {

Theme& themeInForce() {
    static Theme current = Theme::of(Scheme::Light);
    return current;
}

Theme lightTheme() {
    return {.ground = 0xf3ecdf,
            .card = 0xfbf7ee,
            .border = 0xe2d8c3,
            .track = 0xddd3bd,
            .guide = 0xd9cfb8,
            .ink = 0x2b2622,
            .muted = 0x6b6455,
            .faded = 0x998d75,
            .accent = 0x2f4f8f,
            .onAccent = 0xffffff,
            .warning = 0xab3420,
            .star = 0xb47c00};
}

Theme darkTheme() {
    return {.ground = 0x1c1b20,
            .card = 0x27262e,
            .border = 0x383741,
            .track = 0x403f4a,
            .guide = 0x45444f,
            .ink = 0xf3ecdf,
            .muted = 0xaaa496,
            .faded = 0x77747f,
            .accent = 0xf2b84b,
            .onAccent = 0x1c1b20,
            .warning = 0xff9582,
            .star = 0xf2b84b};
}

double luminanceOf(const QColor& colour) {
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
           0.0722 * linear(colour.blueF());
}

/// The portable packages carry their own, where their qt.conf says. One of them stands in for Inter in
/// Japanese.
void loadCarriedFonts() {
    const QDir folder(QLibraryInfo::path(QLibraryInfo::DataPath) + QStringLiteral("/fonts"));
    for (const QFileInfo& file : folder.entryInfoList({"*.otf"}, QDir::Files)) {
        QFont::insertSubstitutions(
            QStringLiteral("Inter"),
            QFontDatabase::applicationFontFamilies(QFontDatabase::addApplicationFont(file.filePath())));
    }
}

} // namespace

Theme Theme::of(Scheme scheme, PaperKind paper) {
    struct Faces {
        QRgb frontOnLight;
        QRgb frontOnDark;
        QRgb back;
    };
    constexpr std::array<Faces, kPaperKinds.size()> papers{{{0xc8442c, 0xd4513a, 0xf6d9a0},
                                                            {0x3c6cb0, 0x4a7ac0, 0xdfe6ee},
                                                            {0x4c7f3f, 0x558647, 0xece6b4},
                                                            {0x96457f, 0xb05c99, 0xf7d5d5}}};
    const Faces& faces = papers[static_cast<std::size_t>(paper)];
    Theme result = scheme == Scheme::Light ? lightTheme() : darkTheme();
    result.front = scheme == Scheme::Light ? faces.frontOnLight : faces.frontOnDark;
    result.back = faces.back;
    result.dyes = {0xc9374a, 0x2f6fc4, 0xe0a622, 0x1e8f69, 0x8a52b8, 0x6fd0dc, 0xf2a0bd, 0x6b4a35};
    return result;
}

const Theme& theme() {
    return themeInForce();
}

void setTheme(const Theme& next) {
    themeInForce() = next;
}

QFont fontOf(TextStyle style) {
    static std::once_flag loaded;
    std::call_once(loaded, loadCarriedFonts);
    constexpr std::array<std::pair<int, QFont::Weight>, 6> styles{{{36, QFont::Bold},
                                                                   {20, QFont::Bold},
                                                                   {15, QFont::DemiBold},
                                                                   {15, QFont::Normal},
                                                                   {13, QFont::Normal},
                                                                   {11, QFont::DemiBold}}};
    const auto [size, weight] = styles[static_cast<std::size_t>(style)];
    QFont font(QStringLiteral("Inter"));
    font.setStyleHint(QFont::SansSerif);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setPixelSize(size);
    font.setWeight(weight);
    if (style == TextStyle::Caption) {
        font.setCapitalization(QFont::AllUppercase);
    }
    return font;
}

QColor withAlpha(QColor colour, double alpha) {
    colour.setAlphaF(static_cast<float>(std::clamp(alpha, 0.0, 1.0)));
    return colour;
}

QColor mixed(const QColor& from, const QColor& to, double amount) {
    const auto part = [amount](int first, int second) { return qRound(first + (second - first) * amount); };
    return {part(from.red(), to.red()), part(from.green(), to.green()), part(from.blue(), to.blue())};
}

double contrastOf(const QColor& first, const QColor& second) {
    const double ratio = (luminanceOf(first) + 0.05) / (luminanceOf(second) + 0.05);
    return std::max(ratio, 1 / ratio);
}

QColor markOn(const QColor& colour) {
    const QColor light(0xfdf6f0);
    return contrastOf(light, colour) >= 3 ? light : QColor(0x2b2622);
}

} // namespace orime
