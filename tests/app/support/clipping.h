#pragma once

#include <string>
#include <vector>

#include <QWidget>

namespace orime::test {

/// Each text of the window and its dialogs that is cut off, overprinted, or reached only by scrolling
/// sideways. If ORIME_PICTURES names a folder, a picture of the window is saved there under that name.
std::vector<std::string> clippedIn(QWidget& window, const QString& name);

} // namespace orime::test
