# Compilers and the flags that every target shares.

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_COMPILE_OPTIONS_PIE -fPIC) # Programs and libraries then share precompiled headers.
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
    set(CMAKE_CUDA_COMPILER_LAUNCHER ${CCACHE})
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fpch-preprocess>)
endif()

if(SKYBEAM_WERROR)
    set(skybeam_cxx_errors -Werror -Wno-error=invalid-pch)
    set(skybeam_cuda_errors --Werror=all-warnings)
endif()
set(skybeam_cxx_flags -Wall -Wextra -Wshadow ${skybeam_cxx_errors} -Wno-missing-field-initializers -Wno-psabi -fno-math-errno
    -fno-semantic-interposition)
if(SKYBEAM_SANITIZE)
    set(CMAKE_CXX_FLAGS_RELEASE "-O1 -g1")
    set(skybeam_sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
        -fno-sanitize=alignment,null,object-size,pointer-overflow,vptr)
    list(APPEND skybeam_cxx_flags ${skybeam_sanitizers} -fno-omit-frame-pointer -Wno-maybe-uninitialized
        -D_GLIBCXX_ASSERTIONS -march=native -ffp-contract=off -DHWY_COMPILE_ONLY_STATIC)
    add_link_options(${skybeam_sanitizers})
else()
    # Kernels then tell tests/harness/races.cpp of each load and store. ThreadSanitizer itself is not linked.
    set(SKYBEAM_WATCHED_ACCESSES -fsanitize=thread --param=tsan-instrument-func-entry-exit=0 -Wno-tsan
        -Wno-maybe-uninitialized -mno-red-zone -fno-tree-vectorize) # The last two are for counted_arithmetic.h.
endif()
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:${skybeam_cxx_flags}>")
add_link_options(LINKER:--as-needed)

if(SKYBEAM_CUDA)
    # Any driver from 525 on runs machine code, whereas PTX needs a driver as new as the toolkit, and seconds to compile.
    set(SKYBEAM_CARDS present CACHE STRING "Whose machine code to build: the `present` cards', or `all` generations'")
    if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES AND NOT DEFINED ENV{CUDAARCHS})
        include(CheckLanguage)
        check_language(CUDA)
        execute_process(COMMAND ${CMAKE_CURRENT_LIST_DIR}/../setup/architectures ${CMAKE_CUDA_COMPILER} ${SKYBEAM_CARDS}
            OUTPUT_VARIABLE CMAKE_CUDA_ARCHITECTURES OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    endif()
    set(CMAKE_CUDA_STANDARD 20)
    set(CMAKE_CUDA_RUNTIME_LIBRARY Static)
    enable_language(CUDA)
    set(skybeam_cuda_flags --expt-relaxed-constexpr ${skybeam_cuda_errors} -Wno-deprecated-gpu-targets)
    add_compile_options("$<$<COMPILE_LANGUAGE:CUDA>:${skybeam_cuda_flags}>")
endif()
