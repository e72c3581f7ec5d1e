# Adds the current folder's subfolder for each workspace, and lists the workspaces that have one in `found`.
function(skybeam_add_workspace_folders found)
    set(names)
    foreach(name ${SKYBEAM_WORKSPACES})
        if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${name}/CMakeLists.txt)
            add_subdirectory(${name})
            list(APPEND names ${name})
        endif()
    endforeach()
    set(${found} ${names} PARENT_SCOPE)
endfunction()

# skybeam_register_workspaces(TARGET HEADER TYPE LIST_FUNCTION FUNCTION NAMES...)
#
# Defines `std::vector<TYPE> skybeam::LIST_FUNCTION()`, declared in HEADER, as the results of each
# `TYPE skybeam::NAME::FUNCTION()`.
function(skybeam_register_workspaces target header type list_function function)
    set(declarations "")
    set(calls "")
    foreach(name ${ARGN})
        string(APPEND declarations "namespace ${name} { ${type} ${function}(); }\n")
        string(APPEND calls "${name}::${function}(), ")
    endforeach()
    set(source ${CMAKE_CURRENT_BINARY_DIR}/generated/${list_function}.cpp)
    file(CONFIGURE OUTPUT ${source} CONTENT "#include \"${header}\"
namespace skybeam {
${declarations}std::vector<${type}> ${list_function}() { return {${calls}}; }
}
")
    target_sources(${target} PRIVATE ${source})
endfunction()
