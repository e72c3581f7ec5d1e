#include "compute/core/module.h"

#include "compute/core/error.h"
#include "compute/core/resources.h"

#include <dlfcn.h>

namespace skybeam {

void* findInModule(const std::string& module, const char* function) {
    const std::filesystem::path path = programFolder().parent_path() / "lib" / "skybeam" / (module + ".so");
    void* const library = dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL);
    void* const found = library ? dlsym(library, function) : nullptr;
    if (found) return found;
    const char* const reason = dlerror();
    throw InputError(TEXT("a part of Skybeam cannot be loaded (%1); install what it lacks"),
                     reason ? reason : function);
}

} // namespace skybeam
