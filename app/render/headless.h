#pragma once

#include <memory>

#include <QGuiApplication>

namespace orime {

/// Drawing text needs an application. The command line has none, and may have no display.
std::unique_ptr<QGuiApplication> applicationIfMissing();

} // namespace orime
