# The package is laid out in the build tree's python/, which ./run exec puts on Python's path.
find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
    OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

set(package ${PROJECT_BINARY_DIR}/python/skybeam)
nanobind_add_module(skybeam_python_core NB_STATIC NB_SUPPRESS_WARNINGS module.cpp)
target_compile_options(nanobind-static PRIVATE -w -O1)
target_link_libraries(skybeam_python_core PRIVATE Skybeam::skybeam)
set_target_properties(skybeam_python_core PROPERTIES
    OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${package} INSTALL_RPATH $ORIGIN/lib)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS skybeam/*.py skybeam/*.pyi skybeam/py.typed)
add_custom_command(OUTPUT ${package}/__init__.pyi
    COMMAND ${CMAKE_COMMAND} -E copy_directory ${CMAKE_CURRENT_SOURCE_DIR}/skybeam ${package}
    COMMAND ${CMAKE_COMMAND} -E env PYTHONPATH=${PROJECT_BINARY_DIR}/python
        ${Python_EXECUTABLE} -P ${CMAKE_CURRENT_SOURCE_DIR}/write_stubs.py ${package}
    DEPENDS ${sources} write_stubs.py skybeam_python_core skybeam_shared
    COMMENT "Writing the Python package's type stubs")
add_custom_target(python ALL DEPENDS ${package}/__init__.pyi)

# A wheel is the installed tree with the package at its top.
if(SKBUILD)
    install(TARGETS skybeam_python_core LIBRARY DESTINATION .)
    install(DIRECTORY ${package}/ DESTINATION . PATTERN *.so EXCLUDE PATTERN __pycache__ EXCLUDE)
endif()
