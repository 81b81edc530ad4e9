#pragma once

#include <mutex>
#include <stop_token>
#include <string>
#include <thread>

#include <nlohmann/json_fwd.hpp>

namespace orime::cli {

/// Results go to standard output. Complaints go to standard error, and so does progress if that is a
/// terminal.
class Console {
public:
    explicit Console(bool json);
    ~Console();

    /// One result: the fields for a script, or the text for a person. Throws if it cannot be written.
    void report(const nlohmann::json& fields, const std::string& text);

    /// Text that only a person needs.
    void remark(const std::string& text);

    void complain(const std::string& message);

    /// What is being worked on. It shows, with the seconds gone by, once the command has taken a while.
    void setActivity(const std::string& activity);

private:
    void print(const std::string& text);
    void showProgress(const std::stop_token& stop);
    void eraseProgress();

    bool json_;
    std::mutex mutex_;
    std::string activity_;
    std::size_t progressWidth_ = 0;
    std::jthread ticker_;
};

} // namespace orime::cli
