#include "app/terminal/terminal.h"

#ifdef _WIN32
#include <cstdio>

#include <windows.h>

namespace orime {

Terminal::Terminal() {
    const bool hasOutput = _fileno(stdout) >= 0; // as when it goes to a file
    const bool hasErrors = _fileno(stderr) >= 0;
    if (AttachConsole(ATTACH_PARENT_PROCESS) != 0) {
        if (!hasOutput) {
            std::freopen("CONOUT$", "w", stdout);
        }
        if (!hasErrors) {
            std::freopen("CONOUT$", "w", stderr);
        }
    }
    codePageBefore_ = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
}

Terminal::~Terminal() {
    std::fflush(nullptr);
    SetConsoleOutputCP(codePageBefore_);
}

} // namespace orime
#endif
