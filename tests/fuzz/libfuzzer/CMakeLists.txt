# One libFuzzer program for all targets. It is a project of its own, since it needs clang and only the readers' sources.
cmake_minimum_required(VERSION 3.28)
project(SkybeamFuzz LANGUAGES CXX)
cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../../..)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
find_package(PkgConfig REQUIRED)

file(GLOB core CONFIGURE_DEPENDS ${root}/compute/core/*.cpp ${root}/compute/io/*.cpp)
add_executable(skybeam-fuzz main.cpp ../target.cpp ${core} ${root}/compute/device/cpu.cpp)
target_include_directories(skybeam-fuzz PRIVATE ${root})
target_compile_definitions(skybeam-fuzz PRIVATE _GLIBCXX_ASSERTIONS HWY_COMPILE_ONLY_STATIC)
set_source_files_properties(../target.cpp ${root}/compute/core/resources.cpp PROPERTIES
    COMPILE_DEFINITIONS "SKYBEAM_FUZZ_FOLDER=\"${root}/tests/fuzz\";SKYBEAM_VERSION=\"0\"")
set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize=vptr,function -fno-sanitize-recover=all)
target_compile_options(skybeam-fuzz PRIVATE
    -O1 -gline-tables-only -w -fno-omit-frame-pointer -fno-math-errno -ffunction-sections -fdata-sections ${sanitizers})
# Functions that no reader reaches are dropped, so what they call need not be compiled.
target_link_options(skybeam-fuzz PRIVATE ${sanitizers} LINKER:--gc-sections,-z,start-stop-gc)
target_precompile_headers(skybeam-fuzz PRIVATE <algorithm> <array> <chrono> <cmath> <complex> <filesystem> <functional>
    <map> <memory> <mutex> <numeric> <optional> <ranges> <span> <stop_token> <string> <variant> <vector>)

function(link_packages)
    foreach(package ${ARGN})
        pkg_check_modules(${package} REQUIRED IMPORTED_TARGET ${package})
        target_link_libraries(skybeam-fuzz PRIVATE PkgConfig::${package})
    endforeach()
endfunction()
link_packages(cfitsio libhwy tbb zlib)
find_library(icu_library icuuc REQUIRED)
target_link_libraries(skybeam-fuzz PRIVATE ${icu_library})

# skybeam_fuzz_targets(LIBRARIES for the replay test SOURCES paths from the top PACKAGES names for pkg-config
#     LINKED libraries that pkg-config does not know)
function(skybeam_fuzz_targets)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "LIBRARIES;SOURCES;PACKAGES;LINKED")
    cmake_path(REPLACE_EXTENSION CMAKE_CURRENT_LIST_FILE cpp OUTPUT_VARIABLE source)
    list(TRANSFORM arg_SOURCES PREPEND ${root}/)
    target_sources(skybeam-fuzz PRIVATE ${source} ${arg_SOURCES})
    link_packages(${arg_PACKAGES})
    foreach(name ${arg_LINKED})
        find_library(${name}_library ${name} REQUIRED)
        target_link_libraries(skybeam-fuzz PRIVATE ${${name}_library})
    endforeach()
endfunction()

file(GLOB lists CONFIGURE_DEPENDS ${root}/tests/fuzz/targets/*.cmake)
foreach(list ${lists})
    include(${list})
endforeach()

file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share)
file(CREATE_LINK ${root}/resources ${PROJECT_BINARY_DIR}/share/skybeam SYMBOLIC)
