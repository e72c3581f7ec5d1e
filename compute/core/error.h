#pragma once

#include "compute/core/message.h"

#include <cstdint>
#include <exception>
#include <source_location>

namespace skybeam {

/// Where something stands in a user's input. Line 0 means the whole file; a flag's name may stand in for the file.
struct FilePosition {
    std::filesystem::path file;
    std::int64_t line = 0;

    FilePosition() = default;
    FilePosition(std::filesystem::path path, std::int64_t lineNumber = 0) : file(std::move(path)), line(lineNumber) {}

    /// "file:line: message"
    [[nodiscard]] Message annotate(const Message& message) const;
};

class Error : public std::exception {
public:
    explicit Error(Message message) : message_(std::move(message)), english_(message_.english()) {}
    [[nodiscard]] const Message& message() const { return message_; }
    [[nodiscard]] const char* what() const noexcept override { return english_.c_str(); }

private:
    Message message_;
    std::string english_;
};

/// The user can mend this. The text gives the problem and the remedy.
class InputError : public Error {
public:
    template <class... Arguments>
    InputError(const FilePosition& where, Text text, const Arguments&... arguments)
        : Error(where.annotate(Message(text, arguments...))) {}
    template <class... Arguments>
    explicit InputError(Text text, const Arguments&... arguments) : Error(Message(text, arguments...)) {}
};

/// A broken invariant. It names our own file and line.
class InternalError : public Error {
public:
    explicit InternalError(std::string_view what, std::source_location where = std::source_location::current());
};

/// A failed CUDA call. The work can be repeated on the CPU.
class DeviceError : public Error {
public:
    explicit DeviceError(std::string_view what, std::source_location where = std::source_location::current());
};

/// Thrown by a job that was asked to stop and has nothing worth keeping.
class Cancelled : public Error {
public:
    Cancelled() : Error(TEXT("stopped")) {}
};

/// Checks an invariant, in every build.
inline void require(bool holds, std::string_view what, std::source_location where = std::source_location::current()) {
    if (!holds) throw InternalError(what, where);
}

/// The message of any exception.
Message describe(const std::exception& error);

} // namespace skybeam
