#pragma once

#include <QObject>
#include <QPointer>
#include <QSettings>
#include <QTranslator>

#include "app/player/progress/profile.h"
#include "app/render/theme.h"

namespace orime {

/// The settings, put in force. Some are the device's, and the rest are kept in the player's profile.
class Preferences : public QObject {
    Q_OBJECT

public:
    /// A setting is one of a few words, and the first is its default. The words are stored, so they never
    /// change.
    struct Setting {
        const char* name;
        QStringList words;
        bool isOfDevice;
    };

    static inline const Setting kTheme{"theme", {"system", "light", "dark"}};
    static inline const Setting kPaper{"paper", {"vermilion", "indigo", "matcha", "plum"}};
    static inline const Setting kMotion{"motion", {"full", "reduced"}};
    static inline const Setting kSound{.name = "sound", .words = {"on", "mute"}, .isOfDevice = true};
    static inline const Setting kVolume{
        .name = "volume", .words = {"quiet", "medium", "loud"}, .isOfDevice = true};
    static inline const Setting kLanguage{"language", {"system", "en", "de", "ja"}};

    /// Nothing is in force until there is a profile.
    Preferences(QSettings& device, Scheme system) : device_(device), system_(system) {}

    void setProfile(Profile& profile);
    /// Whether the desktop is light or dark.
    void setSystemScheme(Scheme system);

    /// An index into the setting's words. A word from a later version reads as the default.
    int choice(const Setting& setting) const;
    void choose(const Setting& setting, int index);

signals:
    void changed();
    /// Screens hold their texts, and must be made again.
    void languageChanged();

private:
    void apply();
    void applyLanguage();

    QSettings& device_;
    QPointer<Profile> profile_;
    Scheme system_;
    QTranslator gameTexts_;
    QTranslator qtTexts_;
    int language_ = -1;
};

} // namespace orime
