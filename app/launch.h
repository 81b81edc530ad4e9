#pragma once

#include <QString>

namespace orime {

/// What a start of the game asks for. An empty text was not given.
struct Launch {
    QString player;
    QString puzzle; ///< a file's path is absolute, since another process may be the one to open it
    QString join;
};

} // namespace orime
