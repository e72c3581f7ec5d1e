// The entry point for IDL's CALL_EXTERNAL, which passes an array of pointers. skybeam.pro is the other side.
#include <skybeam/skybeam.h>

#include <cstring>
#include <string_view>

/// The arguments are: the function's name; a handle; a text; a second text; a number; rays; their count; flags; and
/// 1024 bytes for a message. Texts are bytes that end in a zero.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int skybeam_idl(int argc, void* argv[]) {
    if (argc != 9) return SKYBEAM_BAD_INPUT;
    const std::string_view function = static_cast<const char*>(argv[0]);
    auto** const handle = static_cast<skybeam_variables**>(argv[1]);
    const auto* const text = static_cast<const char*>(argv[2]);
    const auto* const secondText = static_cast<const char*>(argv[3]);
    auto* const number = static_cast<double*>(argv[4]);
    auto* const rays = static_cast<double*>(argv[5]);
    auto* const count = static_cast<int64_t*>(argv[6]);
    const int flags = *static_cast<const int32_t*>(argv[7]);

    const int status = [&] {
        if (function == "source_new") return skybeam_source_new(handle);
        if (function == "oe_new") return skybeam_oe_new(handle);
        if (function == "load") return skybeam_variables_load(*handle, text);
        if (function == "write") return skybeam_variables_write(*handle, text);
        if (function == "get") return skybeam_variables_get(*handle, text, number);
        if (function == "set") return skybeam_variables_set(*handle, text, *number);
        if (function == "set_text") return skybeam_variables_set_text(*handle, text, secondText);
        if (function == "source_count") return skybeam_source_count(*handle, count);
        if (function == "generate") return skybeam_source_generate(*handle, rays, *count, flags);
        if (function == "trace") return skybeam_oe_trace(*handle, static_cast<int>(*number), rays, *count, flags);
        if (function == "rays_count") return skybeam_rays_count(text, count);
        if (function == "rays_load") return skybeam_rays_load(text, rays, *count);
        if (function == "rays_write") return skybeam_rays_write(text, rays, *count);
        if (function != "free") return static_cast<int>(SKYBEAM_FAILED);
        skybeam_variables_free(*handle);
        *handle = nullptr;
        return static_cast<int>(SKYBEAM_OK);
    }();
    if (status != SKYBEAM_OK) std::strncpy(static_cast<char*>(argv[8]), skybeam_error(), 1023);
    return status;
}
