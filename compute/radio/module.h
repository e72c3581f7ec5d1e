#pragma once

#include <string>

namespace skybeam::radio {

/// Finds a function in one of Skybeam's modules, which it loads at the first call. A module holds code whose libraries
/// would slow every start, or may be missing. Failure is an InputError.
void* findInModule(const std::string& module, const char* function);

} // namespace skybeam::radio
