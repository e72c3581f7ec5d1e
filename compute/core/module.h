#pragma once

#include <string>

namespace skybeam {

/// A function of lib/skybeam/MODULE.so. Such modules hold what needs a large library, so that only the jobs that use
/// it load it.
void* findInModule(const std::string& module, const char* function);

} // namespace skybeam
