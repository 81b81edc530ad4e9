#pragma once

#include <QFileDevice>

namespace orime {

/// Lets only this user at an open file. It cannot fail, since a memory stick may have no permissions at all.
void makePrivate(QFileDevice& file);

} // namespace orime
