#include "compute/core/output_guard.h"

#include "compute/core/error.h"

namespace skybeam {

void requireNotAnInput(const std::filesystem::path& output, std::span<const std::filesystem::path> inputs) {
    for (const auto& input : inputs)
        if (std::error_code missing; std::filesystem::equivalent(input, output, missing))
            throw InputError(output,
                             TEXT("this is one of the inputs, which are never overwritten; choose another output"));
}

} // namespace skybeam
