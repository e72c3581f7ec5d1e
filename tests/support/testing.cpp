#include "tests/support/testing.h"

#include "compute/core/files.h"
#include "compute/core/numbers.h"

namespace skybeam::testing {
namespace fs = std::filesystem;

Scratch::Scratch() {
    std::string name = fs::temp_directory_path() / "skybeam-test-XXXXXX";
    require(mkdtemp(name.data()) != nullptr, "no scratch folder");
    path_ = name;
}

Scratch::~Scratch() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

fs::path Scratch::write(const fs::path& name, std::string_view bytes) const {
    writeFile(path_ / name, bytes);
    return path_ / name;
}

std::string refusalOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const InputError& error) {
        return error.what();
    }
    return "(nothing was refused)";
}

std::string describeDifference(double actual, double expected, double tolerance) {
    return " is " + formatNumber(actual) + ", not within " + formatNumber(tolerance) + " of " + formatNumber(expected);
}

bool& skippedReferenceTests() {
    static bool skipped = false;
    return skipped;
}

int exitStatus(int failures) {
    return failures > 0 ? 1 : skippedReferenceTests() ? 77 : 0;
}

} // namespace skybeam::testing
