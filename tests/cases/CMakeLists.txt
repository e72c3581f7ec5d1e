# Gathers every case in the build's reference/ folder, where the tests and benchmarks look. README.md describes it.
set(gathered ${PROJECT_BINARY_DIR}/reference)
file(GLOB_RECURSE ours CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} asteroid/* beamline/* radio/* stars/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ours})
file(REMOVE_RECURSE ${gathered})
foreach(file ${ours})
    cmake_path(GET file PARENT_PATH folder)
    if(file MATCHES "\\.tar\\.xz$")
        file(ARCHIVE_EXTRACT INPUT ${CMAKE_CURRENT_SOURCE_DIR}/${file} DESTINATION ${gathered}/${folder} TOUCH)
    else()
        file(COPY ${file} DESTINATION ${gathered}/${folder})
    endif()
endforeach()

# Other people's files are all reached through one link, which ./run points at SKYBEAM_REFERENCE_DIR each time.
set(others ${PROJECT_BINARY_DIR}/others)
if(NOT IS_SYMLINK ${others})
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/../shared ${others} SYMBOLIC)
endif()
foreach(folder
        asteroid/data asteroid/cases/betulia asteroid/cases/zelinda asteroid/inversion/hertha asteroid/inversion/periods
        beamline/cases/crystal_asymmetric beamline/cases/tutorial_beamline beamline/cases/tutorial_crl
        beamline/cases/tutorial_vls_pgm radio/data radio/fitting/selfcal stars/data)
    file(CREATE_LINK ${others}/${folder} ${gathered}/${folder} SYMBOLIC)
endforeach()
