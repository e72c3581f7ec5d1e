#pragma once

#include <functional>
#include <memory>
#include <stdexcept>
#include <string>

namespace skybeam::inline v1 {

/// The only kind of exception that the library throws.
class Exception : public std::runtime_error {
public:
    /// The numbers are the command line's exit statuses.
    enum class Kind { Failed = 1, BadInput = 2, Stopped = 130 };

    Exception(Kind kind, const std::string& message) : std::runtime_error(message), kind_(kind) {}
    [[nodiscard]] Kind kind() const { return kind_; }

private:
    Kind kind_;
};

/// Watches and stops a call that takes a while. Copies share their state, and any thread may use them.
class Control {
public:
    Control() : Control(nullptr) {}
    /// `onProgress` gets a fraction from 0 to 1, from any of the working threads but from one at a time.
    explicit Control(std::function<void(double)> onProgress);

    /// The call then throws Kind::Stopped, except that a fit or a CLEAN returns its best so far.
    void stop() const;
    [[nodiscard]] double progress() const;

private:
    friend struct ControlAccess;
    struct State;
    std::shared_ptr<State> state_;
};

/// Like "0.1.0".
std::string libraryVersion();

} // namespace skybeam::inline v1
