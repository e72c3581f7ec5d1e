#include "compute/core/resources.h"

#include <dlfcn.h>
#include <link.h>

namespace skybeam {

std::string_view version() {
    return SKYBEAM_VERSION;
}

std::filesystem::path programFolder() {
    // The loader gives a shared library's path, and no name for the program itself.
    static const std::filesystem::path folder = [] {
        Dl_info symbol{};
        link_map* object = nullptr;
        dladdr1(reinterpret_cast<void*>(&version), &symbol, reinterpret_cast<void**>(&object), RTLD_DL_LINKMAP);
        return std::filesystem::canonical(object && *object->l_name ? object->l_name : "/proc/self/exe").parent_path();
    }();
    return folder;
}

std::filesystem::path resourcePath(const std::filesystem::path& name) {
    return programFolder().parent_path() / "share" / "skybeam" / name;
}

} // namespace skybeam
