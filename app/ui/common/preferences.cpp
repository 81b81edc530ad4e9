#include "app/ui/common/preferences.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>

#include "app/ui/common/restyle.h"
#include "app/ui/common/sounds.h"

namespace orime {

void Preferences::setProfile(Profile& profile) {
    profile_ = &profile;
    connect(&profile, &Profile::restored, this, &Preferences::apply);
    apply();
}

void Preferences::setSystemScheme(Scheme system) {
    system_ = system;
    apply();
}

int Preferences::choice(const Setting& setting) const {
    const QVariant word = setting.isOfDevice ? device_.value(setting.name) : profile_->setting(setting.name);
    return std::max(0, static_cast<int>(setting.words.indexOf(word.toString())));
}

void Preferences::choose(const Setting& setting, int index) {
    if (setting.isOfDevice) {
        device_.setValue(setting.name, setting.words[index]);
    } else {
        profile_->setSetting(setting.name, setting.words[index]);
    }
    apply();
}

void Preferences::apply() {
    const std::array schemes{system_, Scheme::Light, Scheme::Dark};
    Theme next = Theme::of(schemes[choice(kTheme)], kPaperKinds[choice(kPaper)]);
    next.reducedMotion = choice(kMotion) != 0;
    applyTheme(next);

    constexpr std::array kVolumes{0.35, 0.65, 1.0};
    setVolume(choice(kSound) == 0 ? kVolumes[choice(kVolume)] : 0);

    if (language_ != choice(kLanguage)) {
        language_ = choice(kLanguage);
        applyLanguage();
    }
    emit changed();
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
