find_library(icu_library icuuc REQUIRED)

skybeam_library(core
    SOURCES
        base64.cpp calendar.cpp
        decoding.cpp error.cpp files.cpp fits.cpp fits_writer.cpp input_limits.cpp job.cpp job_runner.cpp lines.cpp
        message.cpp module.cpp numbers.cpp output_guard.cpp pending_file.cpp plain_text.cpp
        embedded_record.cpp input_cache.cpp project_writer.cpp stamps.cpp
        project.cpp provenance.cpp resources.cpp schema.cpp settings.cpp text.cpp units.cpp
    PUBLIC hwy::hwy Threads::Threads
    PRIVATE PkgConfig::cfitsio ${icu_library} ZLIB::ZLIB tomlplusplus::tomlplusplus ${CMAKE_DL_LIBS})
set_source_files_properties(resources.cpp PROPERTIES COMPILE_DEFINITIONS SKYBEAM_VERSION="${PROJECT_VERSION}")

# Three instruction sets on x86-64: AVX-512, AVX2 and the SSE2 that every such CPU has. The lanes wrapper is a struct,
# which the sizeless vectors of SVE and RISC-V cannot be members of.
target_compile_definitions(skybeam_core PUBLIC
    "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SSE4|HWY_AVX3_DL|HWY_AVX3_ZEN4|HWY_AVX3_SPR|HWY_AVX10_2|HWY_ALL_SVE|HWY_RVV)")

pkg_check_modules(picture_formats REQUIRED IMPORTED_TARGET GLOBAL libpng libtiff-4 libturbojpeg)
skybeam_library(pictures SOURCES pictures/grey_levels.cpp PUBLIC skybeam::core PkgConfig::picture_formats)

pkg_check_modules(wcslib REQUIRED IMPORTED_TARGET GLOBAL wcslib)
skybeam_library(wcs SOURCES wcs/sky_frame.cpp wcs/world_coordinates.cpp
    PUBLIC skybeam::core PRIVATE PkgConfig::wcslib PkgConfig::cfitsio)

find_library(erfa_library ast_pal REQUIRED) # Starlink's AST carries ERFA.
add_library(skybeam_erfa INTERFACE)
target_link_libraries(skybeam_erfa INTERFACE ${erfa_library})
add_library(skybeam::erfa ALIAS skybeam_erfa)
