#include "compute/core/error.h"

#include <new>

namespace skybeam {
namespace {

std::filesystem::path fileName(const std::source_location& where) {
    return std::filesystem::path(where.file_name()).filename();
}

} // namespace

Message FilePosition::annotate(const Message& message) const {
    if (file.empty()) return message;
    return {TEXT("%1: %2"), line > 0 ? file.string() + ':' + std::to_string(line) : file.string(), message};
}

InternalError::InternalError(std::string_view what, std::source_location where)
    : Error({TEXT("internal error at %1:%2: %3; please report it"), fileName(where), where.line(), what}) {}

DeviceError::DeviceError(std::string_view what, std::source_location where)
    : Error({TEXT("CUDA failed at %1:%2: %3"), fileName(where), where.line(), what}) {}

Message describe(const std::exception& error) {
    if (const auto* ours = dynamic_cast<const Error*>(&error)) return ours->message();
    if (dynamic_cast<const std::bad_alloc*>(&error)) return TEXT("out of memory; choose a smaller size");
    return Message::plain(error.what());
}

} // namespace skybeam
