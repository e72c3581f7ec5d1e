#pragma once

#include "compute/core/job.h"

#include <skybeam/control.hpp>

// Between the installed interface and the code behind it.
namespace skybeam {

inline namespace v1 {
struct ControlAccess {
    /// Warnings go to `warn`, from one thread at a time.
    static JobContext contextOf(const Control& control, const std::function<void(const Message&)>& warn = {});
};
} // namespace v1

[[noreturn]] void throwAsPublic(const std::exception& error);

/// Calls `work`, and lets only the public Exception out.
template <class Work>
auto atBoundary(const Work& work) {
    try {
        return work();
    } catch (const std::exception& error) {
        throwAsPublic(error);
    }
}

} // namespace skybeam
