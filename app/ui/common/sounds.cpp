#include "app/ui/common/sounds.h"

#ifdef ORIME_SOUND
#include <array>

#include <QAudioDevice>
#include <QCoreApplication>
#include <QMediaDevices>
#include <QPointer>
#include <QSoundEffect>
#endif

namespace orime {
namespace {

double loudness = 0;

#ifdef ORIME_SOUND
void playEffect(Sound sound) {
    constexpr std::array kNames{"snap", "fold", "unfold", "refusal", "win"};
    static std::array<QPointer<QSoundEffect>, kNames.size()> effects;
    // With no device, an effect would claim to play for ever.
    if (QMediaDevices::audioOutputs().isEmpty()) {
        return;
    }
    const auto index = static_cast<std::size_t>(sound);
    QPointer<QSoundEffect>& effect = effects[index];
    if (effect.isNull()) {
        effect = new QSoundEffect(qApp);
        effect->setSource(QUrl(QStringLiteral("qrc:/sounds/%1.wav").arg(QLatin1String(kNames[index]))));
        QObject::connect(qApp, &QCoreApplication::aboutToQuit, effect, &QObject::deleteLater);
    }
    effect->setVolume(static_cast<float>(loudness));
    effect->play();
}
#else
void playEffect(Sound /*sound*/) {}
#endif

} // namespace

void setVolume(double volume) {
    loudness = volume;
}

void playSound(Sound sound) {
    if (loudness > 0) {
        playEffect(sound);
    }
}

} // namespace orime
