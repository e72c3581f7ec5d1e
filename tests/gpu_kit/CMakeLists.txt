# The programs of the GPU kit, which make_kit.py gathers. They hold no CUDA code, and load all of it from
# libskybeam-kernels.so. The one made here runs on the harness; the kit replaces it with one from nvcc.
find_package(OpenGL REQUIRED COMPONENTS OpenGL EGL)
set(kit ${PROJECT_BINARY_DIR}/kit)

get_property(device_libraries GLOBAL PROPERTY SKYBEAM_DEVICE_LIBRARIES)
get_property(cuda_sources GLOBAL PROPERTY SKYBEAM_CUDA_SOURCES)
list(JOIN cuda_sources "\n" lines)
file(CONFIGURE OUTPUT ${kit}/cuda-sources CONTENT "${lines}\n${CMAKE_CURRENT_SOURCE_DIR}/probe/measures.cu\n")

set(wrapper ${CMAKE_CURRENT_BINARY_DIR}/measures.cu.cpp)
file(CONFIGURE OUTPUT ${wrapper} CONTENT "#include \"${CMAKE_CURRENT_SOURCE_DIR}/probe/measures.cu\" // NOLINT\n")
add_library(kit_kernels SHARED ${wrapper} harness_settings.cpp ../harness/gl_interop.cpp)
foreach(library ${device_libraries})
    target_sources(kit_kernels PRIVATE $<TARGET_OBJECTS:${library}_emulated>)
endforeach()
target_include_directories(kit_kernels PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(kit_kernels PRIVATE skybeam::harness OpenGL::OpenGL OpenGL::EGL)
set_target_properties(kit_kernels PROPERTIES OUTPUT_NAME skybeam-kernels LIBRARY_OUTPUT_DIRECTORY ${kit}/lib)
add_custom_target(kit_programs)

# The kernels call the engines' host code, so every program links all engines, after the kernels.
function(skybeam_kit_program name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
    add_executable(kit_${name} ${arg_SOURCES})
    set_target_properties(kit_${name} PROPERTIES OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY ${kit}/bin
        SKYBEAM_KIT ON ENABLE_EXPORTS ON LINKER_LANGUAGE CXX)
    target_link_libraries(kit_${name} PRIVATE
        "-Wl,--no-as-needed" kit_kernels "-Wl,--as-needed" ${arg_LIBRARIES} ${device_libraries})
    target_link_options(kit_${name} PRIVATE -s)
    add_dependencies(kit_programs kit_${name})
endfunction()

get_target_property(libraries skybeam LINK_LIBRARIES)
skybeam_kit_program(skybeam SOURCES $<TARGET_OBJECTS:skybeam> LIBRARIES ${libraries})

foreach(group ${SKYBEAM_WORKSPACES})
    if(NOT TARGET bench_${group}) # The viewer of images has no kernels.
        continue()
    endif()
    # Only WSClean's input needs casacore, which is larger than the whole kit may be.
    get_target_property(libraries bench_${group} LINK_LIBRARIES)
    list(REMOVE_ITEM libraries PkgConfig::casacore)
    skybeam_kit_program(bench_${group} LIBRARIES ${libraries}
        SOURCES "$<FILTER:$<TARGET_OBJECTS:bench_${group}>,EXCLUDE,measurement_set_writer>")
endforeach()
target_sources(kit_bench_radio PRIVATE without_casacore.cpp)
target_include_directories(kit_bench_radio PRIVATE ${PROJECT_SOURCE_DIR})

skybeam_kit_program(probe SOURCES probe/interop.cpp probe/main.cpp
    LIBRARIES nlohmann_json::nlohmann_json OpenGL::OpenGL OpenGL::EGL)
target_include_directories(kit_probe PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_options(kit_probe PRIVATE -O1)

skybeam_python_test(kit_test.py)
