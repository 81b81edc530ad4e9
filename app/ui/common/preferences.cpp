#include "app/ui/common/preferences.h"

#include <cmath>
#include <utility>

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>

#include "app/ui/common/restyle.h"
#include "app/ui/common/sounds.h"

namespace orime {
namespace {

constexpr double kZoomStep = 0.25; // finer ones would only blur the lines

/// The first of the player's languages that the game speaks, or else English.
QLocale::Language systemLanguage() {
    for (const QString& name : QLocale::system().uiLanguages()) {
        const QLocale::Language language = QLocale(name).language();
        if (Preferences::kLanguage.words.contains(QLocale::languageToCode(language))) {
            return language;
        }
    }
    return QLocale::English;
}

/// Digits and the names of months go with the words around them. The country's customs stay where they can.
QLocale localeFor(QLocale::Language language) {
    const QLocale system = QLocale::system();
    return system.language() == language ? system : QLocale(language, system.territory());
}

} // namespace

void Preferences::setPlayer(Settings& settings) {
    player_ = &settings;
    apply();
}

void Preferences::setDesktopLook(const DesktopLook& desktop) {
    desktop_ = desktop;
    apply();
}

int Preferences::choice(const Setting& setting) const {
    const QVariant word = setting.isOfDevice ? device_.value(setting.name) : player_->value(setting.name);
    return std::max(0, static_cast<int>(setting.words.indexOf(word.toString())));
}

void Preferences::choose(const Setting& setting, int index) {
    if (setting.isOfDevice) {
        device_.setValue(setting.name, setting.words[index]);
    } else {
        player_->set(setting.name, setting.words[index]);
    }
    apply();
}

double Preferences::wantedZoom() const {
    const double wanted = desktop_.textScale * kTextSize.words[choice(kTextSize)].toDouble() / 100;
    return std::clamp(std::round(wanted / kZoomStep) * kZoomStep, 1.0, kLargestZoom);
}

void Preferences::limitZoom(double largest) {
    constexpr double kRoundingError = 1e-6;
    const double limit =
        std::clamp(std::floor(largest / kZoomStep + kRoundingError) * kZoomStep, 1.0, kLargestZoom);
    if (std::exchange(zoomLimit_, limit) != limit) {
        emit changed();
    }
}

Theme Preferences::chosenTheme() const {
    const PaperKind paper = kPaperKinds[choice(kPaper)];
    const Theme high = highContrastTheme(desktop_.contrast.value_or(Contrast::of(desktop_.scheme)), paper);
    const std::array themes{desktop_.contrast ? high : Theme::of(desktop_.scheme, paper),
                            Theme::of(Scheme::Light, paper), Theme::of(Scheme::Dark, paper), high};
    Theme chosen = themes[choice(kTheme)];
    chosen.reducedMotion = std::array{desktop_.reducedMotion, true, false}[choice(kMotion)];
    chosen.hasPatterns = chosen.hasPatterns || choice(kPatterns) == 1;
    return chosen;
}

void Preferences::apply() {
    applyTheme(chosenTheme());

    constexpr std::array kVolumes{0.35, 0.65, 1.0};
    setVolume(choice(kSound) == 0 ? kVolumes[choice(kVolume)] : 0);

    if (language_ != choice(kLanguage)) {
        language_ = choice(kLanguage);
        applyLanguage();
    }
    emit changed();
}

void Preferences::applyLanguage() {
    const QLocale::Language language =
        language_ == 0 ? systemLanguage() : QLocale::codeToLanguage(kLanguage.words[language_]);
    const QString code = QLocale::languageToCode(language);
    QLocale::setDefault(localeFor(language));
    QCoreApplication::removeTranslator(&gameTexts_);
    QCoreApplication::removeTranslator(&qtTexts_);
    // English has a catalogue too, for its plurals.
    if (!gameTexts_.load(":/translations/orime_" + code)) {
        qWarning("The translations are missing from this build.");
    }
    QCoreApplication::installTranslator(&gameTexts_);
    if (language != QLocale::English &&
        qtTexts_.load("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        QCoreApplication::installTranslator(&qtTexts_);
    }
    emit languageChanged();
}

} // namespace orime
