#include "compute/core/resources.h"

namespace skybeam {

std::string_view version() {
    return SKYBEAM_VERSION;
}

std::filesystem::path programFolder() {
    return std::filesystem::read_symlink("/proc/self/exe").parent_path();
}

std::filesystem::path resourcePath(const std::filesystem::path& name) {
    return programFolder().parent_path() / "share" / "skybeam" / name;
}

} // namespace skybeam
