#include "app/logging.h"

#include <QDir>

#include <spdlog/logger.h>
#include <spdlog/sinks/rotating_file_sink.h>
#include <spdlog/sinks/stdout_color_sinks.h>

namespace orime {
namespace {

constexpr std::size_t kBytesPerFile = 1 << 20;
constexpr std::size_t kOlderFiles = 2;

spdlog::logger& logger() {
    // Never destroyed, since Qt may still have something to say while the program ends.
    static auto* const instance = new spdlog::logger("orime");
    return *instance;
}

void forward(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    // In the order of QtMsgType.
    constexpr std::array kLevels{spdlog::level::debug, spdlog::level::warn, spdlog::level::err,
                                 spdlog::level::critical, spdlog::level::info};
    logger().log(kLevels[type], message.toStdString());
}

} // namespace

void startLogging(const QString& folder, bool verbose) {
    auto terminal = std::make_shared<spdlog::sinks::stderr_color_sink_mt>();
    terminal->set_level(verbose ? spdlog::level::debug : spdlog::level::critical);
    logger().sinks().push_back(terminal);
    logger().set_level(spdlog::level::debug);
    logger().flush_on(spdlog::level::debug);
    logger().set_error_handler([](const std::string& /*cause*/) {}); // the profile tells of a full disk
    try {
        logger().sinks().push_back(std::make_shared<spdlog::sinks::rotating_file_sink_mt>(
            QDir(folder).filePath("orime.log").toLocal8Bit().toStdString(), kBytesPerFile, kOlderFiles));
    } catch (const spdlog::spdlog_ex& error) {
        logger().warn(error.what());
    }
    qInstallMessageHandler(forward);
}

} // namespace orime
