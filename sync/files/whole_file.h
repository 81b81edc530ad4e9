#pragma once

#include <cstdint>
#include <optional>

#include <QByteArray>
#include <QString>

namespace orime {

enum class Readers : std::uint8_t { Anyone, OwnerOnly };

/// The one way in which Orime writes a file: all of it, durably, or else the path stays as it was. The folder
/// must exist. Gives the system's reason if it failed.
[[nodiscard]] std::optional<QString> writeWholeFile(const QString& path, const QByteArray& bytes,
                                                    Readers readers);

} // namespace orime
