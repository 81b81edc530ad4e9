#include "app/player/player.h"

#include <QDir>

namespace orime {

Player::Player(const QString& folder, const Clock& clock)
    : clock_(clock),
      profile_(folder, clock),
      client_(profile_.account(), QDir(folder).absoluteFilePath("sync")) {
    QObject::connect(&profile_, &Profile::reloaded, &client_, &client::Client::reload);
    // A new key cannot wait for the next win to be backed up.
    QObject::connect(&client_, &client::Client::serverJoined, &profile_.backups(), &Backups::makeAutomatic);
}

} // namespace orime
