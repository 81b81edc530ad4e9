#include "app/preferences.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>

#include "app/ui/common/restyle.h"
#include "app/ui/common/sounds.h"

namespace orime {

Preferences::Preferences(Profile& profile) : profile_(profile) {
    connect(&system_, &SystemScheme::changed, this, &Preferences::apply);
    connect(&profile_, &Profile::restored, this, &Preferences::apply);
    apply();
}

int Preferences::choice(const Setting& setting) const {
    return std::max(0, static_cast<int>(setting.words.indexOf(profile_.setting(setting.name).toString())));
}

void Preferences::choose(const Setting& setting, int index) {
    profile_.setSetting(setting.name, setting.words[index]);
    apply();
}

void Preferences::apply() {
    const std::array schemes{system_.scheme(), Scheme::Light, Scheme::Dark};
    Theme next = Theme::of(schemes[choice(kTheme)], kPaperKinds[choice(kPaper)]);
    next.reducedMotion = choice(kMotion) != 0;
    applyTheme(next);

    constexpr std::array kVolumes{0.35, 0.65, 1.0};
    setVolume(choice(kSound) == 0 ? kVolumes[choice(kVolume)] : 0);

    if (language_ != choice(kLanguage)) {
        language_ = choice(kLanguage);
        applyLanguage();
    }
}

void Preferences::applyLanguage() {
    const QLocale locale = language_ == 0 ? QLocale::system() : QLocale(kLanguage.words[language_]);
    QLocale::setDefault(locale);
    QCoreApplication::removeTranslator(&gameTexts_);
    QCoreApplication::removeTranslator(&qtTexts_);
    // English has a catalogue too, for its plurals, and stands in for any language that has none.
    if (!gameTexts_.load(locale, "orime", "_", ":/translations") &&
        !gameTexts_.load(":/translations/orime_en")) {
        qWarning("The translations are missing from this build.");
    }
    QCoreApplication::installTranslator(&gameTexts_);
    if (qtTexts_.load(locale, "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        QCoreApplication::installTranslator(&qtTexts_);
    }
    emit languageChanged();
}

} // namespace orime
