#include "app/player/player.h"

namespace orime {

Player::Player(const QString& folder, const Clock& clock)
    : clock_(clock),
      profile_(folder, clock),
      // It waits for the disk, but only where a file is damaged.
      client_(profile_.syncFolder(),
              [this](const QString& name) { return profile_.recoverSyncFile(name).result(); }) {
    QObject::connect(&profile_, &Profile::restored, &library_, &PuzzleLibrary::reload);
    QObject::connect(&profile_, &Profile::restored, &client_, &client::Client::reload);
    QObject::connect(&client_, &client::Client::noticed, &profile_, &Profile::noticed);
    // A new key cannot wait for the next win to be backed up.
    QObject::connect(&client_, &client::Client::serverJoined, &profile_, &Profile::backUpAutomatically);
}

} // namespace orime
