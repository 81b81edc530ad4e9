#include "app/player/player.h"

namespace orime {

Player::Player(const QString& folder, const Clock& clock) : clock_(clock), profile_(folder, clock) {
    QObject::connect(&profile_, &Profile::restored, &library_, &PuzzleLibrary::reload);
    QObject::connect(&profile_, &Profile::restored, &client_, &client::Client::reload);
}

} // namespace orime
