#pragma once

#include <algorithm>

#include <QObject>
#include <QSettings>
#include <QTranslator>

#include "app/player/profile/settings.h"
#include "app/ui/common/desktop_look.h"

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

    static inline const Setting kTheme{"theme", {"system", "light", "dark", "contrast"}};
    static inline const Setting kPaper{"paper", {"vermilion", "indigo", "matcha", "plum"}};
    static inline const Setting kPatterns{"patterns", {"contrast", "always"}};
    static inline const Setting kMotion{"motion", {"system", "reduced", "full"}};
    static inline const Setting kTextSize{
        .name = "text", .words = {"100", "125", "150", "175", "200"}, .isOfDevice = true};
    static inline const Setting kSound{.name = "sound", .words = {"on", "mute"}, .isOfDevice = true};
    static inline const Setting kVolume{
        .name = "volume", .words = {"quiet", "medium", "loud"}, .isOfDevice = true};
    static inline const Setting kLanguage{"language", {"system", "en", "de", "ja"}};

    static constexpr double kLargestZoom = 2;

    /// Nothing is in force until there is a profile.
    Preferences(QSettings& device, const DesktopLook& desktop) : device_(device), desktop_(desktop) {}

    void setPlayer(Settings& settings);
    void setDesktopLook(const DesktopLook& desktop);

    /// An index into the setting's words. A word from a later version reads as the default.
    int choice(const Setting& setting) const;
    void choose(const Setting& setting, int index);

    /// How much larger than usual all is to be drawn: the desktop's text size times the setting, from 1 to 2.
    double wantedZoom() const;
    /// As much of that as the screen has room for.
    double zoom() const { return std::min(wantedZoom(), zoomLimit_); }
    void limitZoom(double largest);

signals:
    void changed();
    /// Screens hold their texts, and must be made again.
    void languageChanged();

private:
    void apply();
    Theme chosenTheme() const;
    void applyLanguage();

    QSettings& device_;
    Settings* player_ = nullptr;
    DesktopLook desktop_;
    double zoomLimit_ = kLargestZoom;
    QTranslator gameTexts_;
    QTranslator qtTexts_;
    int language_ = -1;
};

} // namespace orime
