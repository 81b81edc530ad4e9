#include "app/cli/console.h"

#include <chrono>
#include <condition_variable>
#include <cstdio>
#include <iostream>
#include <stdexcept>

#include <nlohmann/json.hpp>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace orime::cli {

Console::Console(bool json) : json_(json) {
    if (isatty(fileno(stderr)) != 0) {
        ticker_ = std::jthread([this](const std::stop_token& stop) { showProgress(stop); });
    }
}

Console::~Console() {
    ticker_ = {};
    eraseProgress();
}

void Console::report(const nlohmann::json& fields, const std::string& text) {
    // A file's name need not be UTF-8.
    print(json_ ? fields.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) : text);
}

void Console::remark(const std::string& text) {
    if (!json_) {
        print(text);
    }
}

void Console::complain(const std::string& message) {
    const std::scoped_lock lock(mutex_);
    eraseProgress();
    std::cerr << message << '\n';
}

void Console::setActivity(const std::string& activity) {
    const std::scoped_lock lock(mutex_);
    activity_ = activity;
}

void Console::print(const std::string& text) {
    const std::scoped_lock lock(mutex_);
    eraseProgress();
    if (!(std::cout << text << '\n' << std::flush)) {
        throw std::runtime_error("cannot write to standard output");
    }
}

void Console::showProgress(const std::stop_token& stop) {
    using namespace std::chrono_literals;
    const auto began = std::chrono::steady_clock::now();
    std::condition_variable_any sleeper;
    std::unique_lock lock(mutex_);
    while (!sleeper.wait_for(lock, stop, 500ms, [&] { return stop.stop_requested(); })) {
        const std::string line =
            activity_ + "... " + std::to_string((std::chrono::steady_clock::now() - began) / 1s) + " s";
        eraseProgress();
        std::cerr << line;
        progressWidth_ = line.size();
    }
}

void Console::eraseProgress() {
    if (progressWidth_ > 0) {
        std::cerr << '\r' + std::string(progressWidth_, ' ') + '\r';
        progressWidth_ = 0;
    }
}

} // namespace orime::cli
