#pragma once

#include <QObject>
#include <QTranslator>

#include "app/platform/desktop.h"
#include "app/player/progress/profile.h"

namespace orime {

/// The player's settings, kept in the profile and put in force.
class Preferences : public QObject {
    Q_OBJECT

public:
    /// A setting is one of a few words, and the first is its default. The words are stored, so they never
    /// change.
    struct Setting {
        const char* name;
        QStringList words;
    };

    static inline const Setting kTheme{"theme", {"system", "light", "dark"}};
    static inline const Setting kPaper{"paper", {"vermilion", "indigo", "matcha", "plum"}};
    static inline const Setting kMotion{"motion", {"full", "reduced"}};
    static inline const Setting kSound{"sound", {"on", "mute"}};
    static inline const Setting kVolume{"volume", {"quiet", "medium", "loud"}};
    static inline const Setting kLanguage{"language", {"system", "en", "de", "ja"}};

    explicit Preferences(Profile& profile);

    /// An index into the setting's words. A word from a later version reads as the default.
    int choice(const Setting& setting) const;
    void choose(const Setting& setting, int index);

signals:
    /// Screens hold their texts, and must be made again.
    void languageChanged();

private:
    void apply();
    void applyLanguage();

    Profile& profile_;
    SystemScheme system_;
    QTranslator gameTexts_;
    QTranslator qtTexts_;
    int language_ = -1;
};

} // namespace orime
