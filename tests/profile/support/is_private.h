#pragma once

#include <QString>

namespace orime::test {

/// Whether the file exists, and the system lets no other user read it.
bool isPrivate(const QString& path);

} // namespace orime::test
