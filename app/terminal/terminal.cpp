#include "app/terminal/terminal.h"

#include <cstdio>
#include <iostream>

#ifdef _WIN32
#include <windows.h>
#endif

namespace orime {

void reportFault(const std::string& text) {
    std::cerr << text << '\n';
#ifdef _WIN32
    if (_fileno(stderr) < 0) {
        MessageBoxA(nullptr, text.c_str(), "Orime", MB_ICONERROR); // the manifest makes this UTF-8
    }
#endif
}

#ifdef _WIN32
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
#endif

} // namespace orime
