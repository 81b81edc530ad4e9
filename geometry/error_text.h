#pragma once

#include <concepts>
#include <functional>
#include <string>
#include <vector>

namespace orime {

/// What an error says, kept as ids and arguments so that it can be put into any language afterwards. It is a
/// chain of parts that are joined by ": ", such as a file, a place in it, and the cause.
class ErrorText {
#ifdef ORIME_LUPDATE // Never defined: it only tells lupdate the context of each ErrorText::tr().
    Q_DECLARE_TR_FUNCTIONS(ErrorText)
#endif

public:
    /// Gives the wording of an id in some language.
    using Wording = std::function<std::string(const char* id)>;

    /// Text that is passed on as it is, such as a path or the name of a field.
    ErrorText(std::string plain);
    ErrorText(const char* plain) : ErrorText(std::string(plain)) {}

    /// The id is a literal: the English wording, with %1 to %9 for the arguments.
    static ErrorText tr(const char* id);

    /// Gives the last part its next argument.
    ErrorText arg(std::string argument) const;
    ErrorText arg(std::integral auto number) const { return arg(std::to_string(number)); }

    ErrorText followedBy(const ErrorText& rest) const;

    std::string in(const Wording& language) const;

    /// As scripts read it.
    std::string inEnglish() const;

private:
    struct Part {
        const char* id = nullptr; ///< null for plain text, which is the one argument
        std::vector<std::string> arguments;
    };

    explicit ErrorText(Part part);

    std::vector<Part> parts_;
};

} // namespace orime
