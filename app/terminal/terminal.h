#pragma once

#include <string>

namespace orime {

/// While it lives, what the program prints reaches the terminal that started it, as UTF-8. Only Windows needs
/// this: there a windowed program has no console, and a console has a code page of its own.
class Terminal {
public:
#ifdef _WIN32
    Terminal();
    ~Terminal();

    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;

private:
    unsigned codePageBefore_ = 0;
#endif
};

/// Says why a program cannot go on. Windows shows it in a box if there is nowhere to print.
void reportFault(const std::string& text);

} // namespace orime
