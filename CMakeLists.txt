cmake_minimum_required(VERSION 3.28)
project(Skybeam VERSION 0.2.0 LANGUAGES C CXX)

# The one place where a workspace is registered, in the order of the window's tabs. Each name has a folder in
# compute/ and in app/gui/.
set(SKYBEAM_WORKSPACES asteroid beamline radio stars images)

option(SKYBEAM_CUDA "Build the CUDA paths" OFF)
option(SKYBEAM_SANITIZE "Build only compute/ and its tests, with AddressSanitizer and UBSan" OFF)
option(SKYBEAM_PROGRAMS "Build the command line and the window, as well as the libraries" ON)
option(SKYBEAM_BATCHES "Compile several sources at once; turn it off for an editor that wants a command for each" ON)
option(SKYBEAM_WERROR "Make the compilers' warnings errors, as CI does" "$ENV{SKYBEAM_WERROR}")
option(BUILD_TESTING "Build the tests and benchmarks" ON)

include(packaging/cmake/Toolchain.cmake)
include(packaging/cmake/Libraries.cmake)
include(packaging/cmake/Workspaces.cmake)

add_subdirectory(compute)
if(SKYBEAM_PROGRAMS AND NOT SKYBEAM_SANITIZE)
    add_subdirectory(widgets)
    add_subdirectory(viewers)
    add_subdirectory(app)
    add_subdirectory(translations)
    include(packaging/cmake/Desktop.cmake)
elseif(SKYBEAM_SANITIZE)
    foreach(folder widgets viewers app/gui) # For the target random_run.
        add_subdirectory(${folder} EXCLUDE_FROM_ALL)
    endforeach()
endif()
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()

# Programs find their data in ../share/skybeam, in the build tree as in an installed one.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/resources ${PROJECT_BINARY_DIR}/share/skybeam SYMBOLIC)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/doc/skybeam)
foreach(part README.md CHANGELOG.md CONTRIBUTING.md LICENSE CITATION.cff docs)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${part} ${PROJECT_BINARY_DIR}/share/doc/skybeam/${part} SYMBOLIC)
endforeach()
install(DIRECTORY resources/ DESTINATION share/skybeam PATTERN .keep EXCLUDE PATTERN *.py EXCLUDE)
